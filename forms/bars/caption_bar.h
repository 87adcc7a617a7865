// The bar above a field: what to do and what earns stars, or during play the scoreboard; and a line of hints.
#pragma once

#include "forms/bars/scoreboard.h"
#include "forms/widgets/plain_panel.h"
#include "forms/widgets/stars_view.h"

class wxButton;
class wxStaticText;

class CaptionBar : public PlainPanel
{
public:
    CaptionBar(wxWindow* parent, const std::function<void()>& onContinue);

    /// An urgent headline is in another colour.
    void SetText(const wxString& headline, const wxString& hint, bool isUrgent);

    void SetStars(const std::optional<MarkedStars>& stars) { m_stars->SetStars(stars); }
    /// Any figures take the place of the headline and the stars.
    void SetFigures(std::vector<Figure> figures);
    /// The bar's height stays the same, so that the field never moves under the mouse.
    void OfferContinue(bool offered);

private:
    wxButton* m_continue = nullptr;
    wxStaticText* m_headline;
    StarsView* m_stars;
    Scoreboard* m_scoreboard;
    wxStaticText* m_hint;
};

// The bar above a field: what to do and with which keys, or during play the scoreboard; and a line of hints.
#pragma once

#include "forms/bars/scoreboard.h"
#include "forms/widgets/plain_panel.h"

class wxStaticText;

struct Caption
{
    wxString headline;
    wxString controls;
    std::vector<Figure> figures;  ///< Any take the place of those two.
    wxString hint;
    bool isUrgent = false;  ///< The hint then stands on a bright band.
};

/// Its height stays the same, so that the field never moves under the mouse.
class CaptionBar : public PlainPanel
{
public:
    explicit CaptionBar(wxWindow* parent);

    void ShowCaption(Caption caption);

private:
    wxStaticText* m_headline;
    wxStaticText* m_controls;
    Scoreboard* m_scoreboard;
    wxStaticText* m_hint;
};

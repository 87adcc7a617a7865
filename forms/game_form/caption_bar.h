// The two lines above a field that say what to do now.
#pragma once

#include <wx/panel.h>

class wxButton;
class wxStaticText;

class CaptionBar : public wxPanel
{
public:
    CaptionBar(wxWindow* parent, const std::function<void()>& onContinue);

    /// An urgent headline is in another colour.
    void SetText(const wxString& headline, const wxString& hint, bool isUrgent);

    /// The bar's height stays the same, so that the field never moves under the mouse.
    void OfferContinue(bool offered);

    /// Tab passes it by, unless it has a button to stop at.
    bool AcceptsFocusFromKeyboard() const override;

private:
    wxButton* m_continue = nullptr;
    wxStaticText* m_headline;
    wxStaticText* m_hint;
};

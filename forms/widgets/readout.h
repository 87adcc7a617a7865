// A line of text that changes many times a second.
#pragma once

#include <wx/window.h>

/// It takes the place of a wxStaticText, each change of which makes GTK lay out the whole window again, and
/// Windows paint it before the frame can go on.
class Readout : public wxWindow
{
public:
    /// `name` is for screen readers. It has room for `widest`. `alignment` is one of the horizontal wxALIGN
    /// flags.
    Readout(wxWindow* parent, const wxString& name, const wxFont& font, const wxString& widest,
            wxAlignment alignment);

    void SetLabel(const wxString& text) override;
    wxString GetLabel() const override { return m_text; }
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);

    wxAlignment m_alignment;
    wxString m_text;
};

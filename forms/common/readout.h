// A line of text that changes many times a second.
#pragma once

#include <wx/window.h>

/// It takes the place of a wxStaticText, each change of which makes GTK lay out the whole window again.
class Readout : public wxWindow
{
public:
    Readout(wxWindow* parent, const wxFont& font);

    void SetLabel(const wxString& text) override;
    wxString GetLabel() const override { return m_text; }
    bool AcceptsFocus() const override { return false; }

private:
    void OnPaint(wxPaintEvent& event);

    wxString m_text;
};

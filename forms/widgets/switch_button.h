// A button for a setting that is on or off, and says which.
#pragma once

#include <wx/tglbtn.h>

/// It takes the place of a check box, for whose mark GTK loads an SVG library: a tenth of the start-up time.
class SwitchButton : public wxToggleButton
{
public:
    SwitchButton(wxWindow* parent, int id, const wxString& title, bool isOn);

    void SetValue(bool isOn) override;

private:
    void OnToggle(wxCommandEvent& event);

    wxString m_title;
};

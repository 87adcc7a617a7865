#include "forms/widgets/switch_button.h"

#include <wx/translation.h>

namespace
{
wxString LabelOf(const wxString& title, bool isOn)
{
    return wxString::Format(isOn ? _("%s: On") : _("%s: Off"), title);
}
}

SwitchButton::SwitchButton(wxWindow* parent, int id, const wxString& title, bool isOn)
    : wxToggleButton(parent, id, LabelOf(title, isOn)), m_title(title)
{
    SetName(GetLabelText(title));
    wxToggleButton::SetValue(isOn);
    Bind(wxEVT_TOGGLEBUTTON, &SwitchButton::OnToggle, this);
}

void SwitchButton::SetValue(bool isOn)
{
    if (isOn == GetValue())
        return;  // a new label while the window is still opening can leave GTK's layout stuck
    wxToggleButton::SetValue(isOn);
    SetLabel(LabelOf(m_title, isOn));
}

void SwitchButton::OnToggle(wxCommandEvent& event)
{
    event.Skip();
    SetLabel(LabelOf(m_title, event.IsChecked()));
}

// Cure's buttons for the pause and the three speeds.
#pragma once

#include "forms/common/session.h"

#include <wx/panel.h>

class wxMenu;
class wxToggleButton;

class SpeedBar : public wxPanel
{
public:
    /// The buttons, and their menu items in the form, take the ids from `firstId` up.
    SpeedBar(wxWindow* parent, Session& session, int firstId);

    void AppendItemsTo(wxMenu& menu) const;
    void ShowState();

private:
    void OnSpeed(wxCommandEvent& event);

    Session& m_session;
    std::array<wxToggleButton*, 4> m_buttons{};
};

// Cure's buttons for the pause and the three speeds.
#pragma once

#include "forms/play/controller.h"

#include <wx/panel.h>

class wxMenu;
class wxToggleButton;

namespace cure
{
class SpeedBar : public wxPanel
{
public:
    /// The buttons, and their menu items in the form, take the ids from `firstId` up.
    SpeedBar(wxWindow* parent, Controller& controller, int firstId);

    void AppendItemsTo(wxMenu& menu) const;
    void ShowState();

private:
    void OnSpeed(wxCommandEvent& event);

    Controller& m_controller;
    std::array<wxToggleButton*, 4> m_buttons{};
};
}

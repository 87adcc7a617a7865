// The two Pause items, the right-click menu, and the other things that stop a form's clock.
#pragma once

#include "forms/play/controller.h"
#include "forms/widgets/menu_watch.h"

#include <wx/frame.h>
#include <wx/menu.h>

class PauseControl
{
public:
    static constexpr int kPauseId = wxID_HIGHEST + 1;

    PauseControl(wxFrame& frame, wxWindow& field, Controller& controller);

    static void AppendPauseItem(wxMenu& menu);
    const MenuWatch& Menus() const { return m_menus; }
    const wxMenu& ContextMenu() const { return m_contextMenu; }

    /// Makes both check marks show the controller's state.
    void ShowState();

private:
    void OnPause(wxCommandEvent& event);
    void OnContextMenu(wxContextMenuEvent& event);
    void OnMenus(bool haveTheKeys);
    void OnActivate(wxActivateEvent& event);

    wxFrame& m_frame;
    wxWindow& m_field;
    Controller& m_controller;
    wxMenu m_contextMenu;
    std::optional<ClockHold> m_menuHold;
    MenuWatch m_menus;
};

#include "forms/input/pause_control.h"

#include <wx/intl.h>

PauseControl::PauseControl(wxFrame& frame, wxWindow& field, Controller& controller)
    : m_frame(frame), m_field(field), m_controller(controller)
{
    AppendPauseItem(m_contextMenu);
    m_contextMenu.Append(wxID_EXIT, _("E&xit"));

    frame.Bind(wxEVT_MENU, &PauseControl::OnPause, this, kPauseId);
    frame.Bind(wxEVT_MENU_OPEN, &PauseControl::OnMenuOpen, this);
    frame.Bind(wxEVT_MENU_CLOSE, &PauseControl::OnMenuClose, this);
    frame.Bind(wxEVT_ACTIVATE, &PauseControl::OnActivate, this);
    field.GetParent()->Bind(wxEVT_CONTEXT_MENU, &PauseControl::OnContextMenu, this);
}

/// It has no accelerator, which would toggle over and over while the key is held. Keyboard handles P.
void PauseControl::AppendPauseItem(wxMenu& menu)
{
    menu.AppendCheckItem(kPauseId, _("&Pause"));
}

void PauseControl::ShowState()
{
    const bool paused = m_controller.Clock().IsPaused();
    for (wxMenuItem* item : {m_frame.GetMenuBar()->FindItem(kPauseId), m_contextMenu.FindItem(kPauseId)})
        if (item->IsChecked() != paused)
            item->Check(paused);
}

void PauseControl::OnPause(wxCommandEvent& /*event*/)
{
    m_controller.TogglePause();
}

void PauseControl::OnContextMenu(wxContextMenuEvent& /*event*/)
{
    const ClockHold hold(m_controller);
    m_field.PopupMenu(&m_contextMenu);
}

// The platforms differ in which menus report closing twice or not at all, so the open ones are kept as a set.
void PauseControl::OnMenuOpen(wxMenuEvent& event)
{
    if (event.GetMenu() != &m_contextMenu && m_openMenus.insert(event.GetMenu()).second)
        m_controller.Hold();
    event.Skip();
}

void PauseControl::OnMenuClose(wxMenuEvent& event)
{
    if (m_openMenus.erase(event.GetMenu()) > 0)
        m_controller.Release();
    event.Skip();
}

void PauseControl::CloseMenus()
{
    for (std::size_t holds = std::exchange(m_openMenus, {}).size(); holds > 0; --holds)
        m_controller.Release();
}

void PauseControl::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (event.GetActive() || m_frame.IsBeingDeleted())
        return;
    m_controller.Keys().ReleaseAll();
    if (m_controller.IsPlayed() && m_controller.Clock().NeedsFrames())
        m_controller.SetPaused(true);
}

#include "forms/input/pause_control.h"

#include <wx/intl.h>

PauseControl::PauseControl(wxFrame& frame, wxWindow& field, Controller& controller)
    : m_frame(frame), m_field(field), m_controller(controller),
      m_menus(frame, std::bind_front(&PauseControl::OnMenus, this))
{
    AppendPauseItem(m_contextMenu);
    m_contextMenu.Append(wxID_EXIT, _("E&xit"));

    frame.Bind(wxEVT_MENU, &PauseControl::OnPause, this, kPauseId);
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
    m_field.SetFocus();  // a button that gave the command is about to go
    m_controller.TogglePause();
}

void PauseControl::OnContextMenu(wxContextMenuEvent& /*event*/)
{
    const ClockHold hold(m_controller);
    m_field.PopupMenu(&m_contextMenu);
}

void PauseControl::OnMenus(bool haveTheKeys)
{
    if (haveTheKeys)
        m_menuHold.emplace(m_controller);
    else
        m_menuHold.reset();
}

void PauseControl::OnActivate(wxActivateEvent& event)
{
    event.Skip();
    if (event.GetActive() || m_frame.IsBeingDeleted())
        return;
    m_controller.Keys().ReleaseAll();
    m_controller.PauseIfPlaying();
}

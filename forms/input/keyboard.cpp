#include "forms/input/keyboard.h"

#include "forms/input/key_events.h"

#include <wx/anybutton.h>

namespace
{
bool IsForMenus(const wxKeyEvent& event)
{
    const int code = event.GetKeyCode();
    return event.HasModifiers() || (code >= WXK_F1 && code <= WXK_F24) || code == WXK_ALT ||
           code == WXK_CONTROL || code == WXK_SHIFT || code == WXK_ESCAPE || code == WXK_WINDOWS_LEFT ||
           code == WXK_WINDOWS_RIGHT || code == WXK_WINDOWS_MENU;
}
}

Keyboard::Keyboard(wxWindow& field, Controller& controller, KeyMap map, bool repeats)
    : m_field(field), m_controller(controller), m_map(std::move(map)), m_repeats(repeats)
{
    // The field hears keys itself, as the frame's hook is silent while the mouse is captured.
    field.Bind(wxEVT_KEY_DOWN, &Keyboard::OnKeyDown, this);
    field.Bind(wxEVT_KEY_UP, &Keyboard::OnKeyUp, this);
    field.Bind(wxEVT_KILL_FOCUS, &Keyboard::OnKillFocus, this);
    field.GetParent()->Bind(wxEVT_CHAR_HOOK, &Keyboard::OnCharHook, this);
}

void Keyboard::OnKeyDown(wxKeyEvent& event)
{
    if (IsForMenus(event))
        event.Skip();
    else if (!m_field.HandleAsNavigationKey(event))
        Press(KeyOf(event));
}

void Keyboard::OnKeyUp(wxKeyEvent& event)
{
    m_controller.Keys().Release(KeyOf(event).id);
    event.Skip();
}

void Keyboard::OnKillFocus(wxFocusEvent& event)
{
    m_controller.Keys().ReleaseAll();
    event.Skip();
}

/// A game's key pressed on a button takes the focus back to the field.
void Keyboard::OnCharHook(wxKeyEvent& event)
{
    const bool onButton = dynamic_cast<const wxAnyButton*>(wxWindow::FindFocus()) != nullptr;
    if (!onButton || IsForMenus(event) || event.GetKeyCode() == WXK_SPACE || m_controller.Clock().IsHeld() ||
        m_map.Find(KeyOf(event)) == nullptr)
    {
        event.Skip();
        return;
    }
    m_field.SetFocus();
    Press(KeyOf(event));
}

/// In a game for one, both sets of keys steer that one.
Command Keyboard::ForThisGame(Command command) const
{
    const Game& game = m_controller.GetGame();
    if (auto* steer = std::get_if<Steer>(&command); steer != nullptr && !game.IsHuman(steer->player))
        steer->player = 1 - steer->player;
    return command;
}

void Keyboard::Press(const Key& key)
{
    const KeyBinding* binding = m_map.Find(key);
    std::optional<Command> command;
    if (binding != nullptr && binding->command)
        command = ForThisGame(*binding->command);
    const Steer* steer = command ? std::get_if<Steer>(&*command) : nullptr;
    if (!m_controller.Keys().Press(key.id,
                                   steer != nullptr && m_repeats ? std::optional(*steer) : std::nullopt))
        return;

    const PlayClock& clock = m_controller.Clock();
    if (key.id == NamedKey(WXK_RETURN).id && (clock.GetPhase() == Phase::Over || !m_controller.IsPlayed()))
        m_controller.Proceed();
    else if (binding != nullptr && !command)
        m_controller.TogglePause();
    else if (command)
        m_controller.Give(*command);
    else if (clock.CountsDown() && !clock.IsStopped())
        m_controller.Begin();
}

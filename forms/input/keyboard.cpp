#include "forms/input/keyboard.h"

#include "forms/input/key_events.h"

#include <wx/anybutton.h>
#include <wx/textentry.h>

namespace
{
bool IsForMenus(const wxKeyEvent& event)
{
    const int code = event.GetKeyCode();
    return event.HasModifiers() || (code >= WXK_F1 && code <= WXK_F24) || code == WXK_ALT ||
           code == WXK_CONTROL || code == WXK_SHIFT || code == WXK_WINDOWS_LEFT ||
           code == WXK_WINDOWS_RIGHT || code == WXK_WINDOWS_MENU;
}
}

Keyboard::Keyboard(wxWindow& field, Controller& controller, const KeyMap& map, const MenuWatch& menus,
                   bool repeats)
    : m_field(field), m_controller(controller), m_map(map), m_menus(menus), m_repeats(repeats)
{
    // The field hears keys itself, as the frame's hook is silent while the mouse is captured.
    field.Bind(wxEVT_KEY_DOWN, &Keyboard::OnKeyDown, this);
    field.Bind(wxEVT_KEY_UP, &Keyboard::OnKeyUp, this);
    field.Bind(wxEVT_KILL_FOCUS, &Keyboard::OnKillFocus, this);
    field.GetParent()->Bind(wxEVT_CHAR_HOOK, &Keyboard::OnCharHook, this);
    TurnOffInputMethod(field);
}

/// Escape is a second pause key, unless the colour frame is there for it to close.
const KeyBinding* Keyboard::Find(const Key& key) const
{
    if (key.id == NamedKey(WXK_ESCAPE).id && !m_controller.Clock().IsHeld())
        return &*std::ranges::find(m_map.Bindings(), "pause", &KeyBinding::setting);
    const KeyBinding* binding = m_map.Find(key, m_controller.Type());
    const bool isFormsOwn = binding != nullptr && binding->game != nullptr && !binding->command;
    return isFormsOwn ? nullptr : binding;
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

/// The pause key is the game's on any control but a text box. Its other keys are so on a button too.
bool Keyboard::BelongsToGame(const wxKeyEvent& event, const wxWindow* focus) const
{
    const KeyBinding* binding = IsForMenus(event) || m_menus.IsActive() ? nullptr : Find(KeyOf(event));
    if (binding == nullptr || focus == &m_field)
        return false;
    if (!binding->command)
        return dynamic_cast<const wxTextEntry*>(focus) == nullptr;
    return dynamic_cast<const wxAnyButton*>(focus) != nullptr && event.GetKeyCode() != WXK_SPACE &&
           !m_controller.Clock().IsHeld();
}

/// Such a key takes the focus back to the field, which then hears of its release.
void Keyboard::OnCharHook(wxKeyEvent& event)
{
    if (!BelongsToGame(event, wxWindow::FindFocus()))
    {
        event.Skip();
        return;
    }
    m_field.SetFocus();
    Press(KeyOf(event));
}

/// Keys whose own player is no person steer the first who is, so in a game for one, both sets steer that one.
Command Keyboard::ForThisGame(Command command) const
{
    const Game& game = m_controller.GetGame();
    if (game.IsHuman(PlayerOf(command)))
        return command;
    return ForPlayer(game.Humans().empty() ? 0 : game.Humans().front(), std::move(command));
}

void Keyboard::Press(const Key& key)
{
    const KeyBinding* binding = Find(key);
    std::optional<Command> command;
    if (binding != nullptr && binding->command)
        command = ForThisGame(*binding->command);
    const Steer* steer = command ? std::get_if<Steer>(&*command) : nullptr;
    if (!m_controller.Keys().Press(key.id,
                                   steer != nullptr && m_repeats ? std::optional(*steer) : std::nullopt))
        return;

    if (binding != nullptr && !command)
        return m_controller.TogglePause();
    const bool isUsedUp = m_controller.Skip();
    const PlayClock& clock = m_controller.Clock();
    if (key.id == NamedKey(WXK_RETURN).id)
        m_controller.Proceed();
    else if (isUsedUp)
        return;
    else if (command)
        m_controller.Give(*command);
    else if (clock.CountsDown() && !clock.IsStopped())
        m_controller.Begin();
}

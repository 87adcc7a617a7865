// Turns the field's key events into commands.
#pragma once

#include "forms/common/key_map.h"
#include "forms/common/session.h"

#include <wx/window.h>

class Keyboard
{
public:
    /// With `repeats`, a held key steers on every tick; without, once a press. Enter after the end calls
    /// `onPlayAgain`.
    Keyboard(wxWindow& field, Session& session, KeyMap map, bool repeats, std::function<void()> onPlayAgain);

    KeyMap& Map() { return m_map; }
    const KeyMap& Map() const { return m_map; }

private:
    void OnKeyDown(wxKeyEvent& event);
    void OnKeyUp(wxKeyEvent& event);
    void OnCharHook(wxKeyEvent& event);
    void OnKillFocus(wxFocusEvent& event);

    void Press(const Key& key);
    Command ForThisGame(Command command) const;

    wxWindow& m_field;
    Session& m_session;
    KeyMap m_map;
    bool m_repeats;
    std::function<void()> m_onPlayAgain;
};

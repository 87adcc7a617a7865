// Turns the field's key events into commands.
#pragma once

#include "forms/play/controller.h"
#include "forms/play/key_map.h"

#include <wx/window.h>

class Keyboard
{
public:
    /// With `repeats`, a held key steers on every tick; without, once a press.
    Keyboard(wxWindow& field, Controller& controller, KeyMap map, bool repeats);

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
    Controller& m_controller;
    KeyMap m_map;
    bool m_repeats;
};

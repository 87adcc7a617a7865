// Turns the field's key events into commands.
#pragma once

#include "forms/play/controller.h"
#include "forms/play/key_map.h"
#include "forms/widgets/menu_watch.h"

#include <wx/window.h>

class Keyboard
{
public:
    /// With `repeats`, a held key steers on every tick; without, once a press.
    Keyboard(wxWindow& field, Controller& controller, const KeyMap& map, const MenuWatch& menus,
             bool repeats);

private:
    void OnKeyDown(wxKeyEvent& event);
    void OnKeyUp(wxKeyEvent& event);
    void OnCharHook(wxKeyEvent& event);
    void OnKillFocus(wxFocusEvent& event);

    const KeyBinding* Find(const Key& key) const;
    bool BelongsToGame(const wxKeyEvent& event, const wxWindow* focus) const;
    void Press(const Key& key);
    Command ForThisGame(Command command) const;

    wxWindow& m_field;
    Controller& m_controller;
    const KeyMap& m_map;
    const MenuWatch& m_menus;
    bool m_repeats;
};

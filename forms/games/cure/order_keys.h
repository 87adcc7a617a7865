// The keys that pick countries and give orders, wherever in the form the focus is.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/play/key_map.h"

#include <wx/window.h>

namespace cure
{
/// The digits, which send a team by its number, are not among them.
std::vector<KeyBinding> OrderBindings();

class OrderKeys
{
public:
    OrderKeys(wxWindow& field, wxWindow& shop, const Controller& controller, const KeyMap& keys,
              Commander& commander);

private:
    void OnCharHook(wxKeyEvent& event);

    /// These return whether the key is one of ours.
    bool PressBound(std::string_view setting, bool isShifted);
    bool PressUnbound(unsigned id);

    wxWindow& m_field;
    wxWindow& m_shop;
    const Controller& m_controller;
    const KeyMap& m_keys;
    Commander& m_commander;
};
}

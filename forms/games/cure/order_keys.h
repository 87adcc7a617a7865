// The keys that pick countries, give orders and turn pages, wherever in the form the focus is.
#pragma once

#include "forms/games/cure/panels/side_panel.h"
#include "forms/play/key_map.h"

namespace cure
{
/// Letters and digits go by their place on the keyboard. A key that the player has bound to anything else
/// keeps that job.
class OrderKeys
{
public:
    OrderKeys(wxWindow& field, const KeyMap& keys, Commander& commander, SidePanel& side);

private:
    void OnCharHook(wxKeyEvent& event);

    /// Returns whether the key is one of these.
    bool Press(unsigned id, bool isShifted);

    wxWindow& m_field;
    const KeyMap& m_keys;
    Commander& m_commander;
    SidePanel& m_side;
};
}

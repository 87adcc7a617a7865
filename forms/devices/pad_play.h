// What each button of a game controller does to a game.
#pragma once

#include "forms/devices/pad_event.h"
#include "forms/play/controller.h"
#include "forms/play/key_map.h"

class PadPlay
{
public:
    /// With `repeats`, a held direction steers on every tick. The game's first three actions in `keys` go to
    /// the action buttons.
    PadPlay(Controller& controller, const KeyMap& keys, bool repeats);

    void Take(const PadEvent& event);

private:
    void Press(const PadEvent& event);
    std::optional<int> PlayerAt(const PadEvent& event) const;
    void SteerBy(const PadEvent& event, int player);

    Controller& m_controller;
    std::vector<Command> m_actions;
    bool m_repeats;
};

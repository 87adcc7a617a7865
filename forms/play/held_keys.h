// Which keys are down. GTK never marks a key event as a repeat, and key repeat may be off, so the forms count
// for themselves.
#pragma once

#include "games/core/command.h"

#include <functional>
#include <optional>

class HeldKeys
{
public:
    /// Returns false for the system's repeat of a key that is already down.
    bool Press(unsigned key, std::optional<Steer> steer);
    void Release(unsigned key);
    void ReleaseAll();
    /// Those that are down steer no more until they are pressed again.
    void Mute();
    bool IsDown(unsigned key) const { return std::ranges::count(m_down, key, &Key::code) > 0; }

    /// Notes that a press has been given to the game at once, so that this tick needs no other for that
    /// player.
    void NoteSent(const Steer& steer) { m_sent.push_back(steer); }

    /// The commands to give before the next tick: each player's newest key that is still down. One that is
    /// blocked yields to an older one that is not, so that a turn pressed early does not stick at the corner.
    /// With diagonals, the newest at right angles to it counts too.
    std::vector<Steer> TakeForTick(
        const std::function<bool(const Steer&)>& canGo = [](const Steer&) { return true; },
        bool takesDiagonals = false);

private:
    struct Key
    {
        unsigned code = 0;
        std::optional<Steer> steer;
    };

    std::vector<Key> m_down;
    std::vector<Steer> m_sent;
};

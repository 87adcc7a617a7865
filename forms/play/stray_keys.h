// Keeps the keys that were steering a game out of the box that follows it.
#pragma once

#include "forms/play/held_keys.h"

#include <chrono>

/// A player goes on holding or tapping for a moment after the end. That run of keys lasts until there is a
/// break in it, or another key is typed.
class StrayKeys
{
public:
    using Time = std::chrono::steady_clock::time_point;

    static constexpr std::chrono::milliseconds kBreak{1500};

    StrayKeys(HeldKeys stillDown, Time lastPress)
        : m_stillDown(std::move(stillDown)), m_runEnds(lastPress + kBreak)
    {
    }

    /// Call it for each press. Returns whether to drop it.
    bool Swallows(unsigned key, bool isTheGames, Time now)
    {
        if (m_stillDown.IsDown(key) || (isTheGames && now < m_runEnds))
        {
            m_runEnds = now + kBreak;
            return true;
        }
        m_stillDown.ReleaseAll();
        m_runEnds = {};
        return false;
    }

    void Release(unsigned key) { m_stillDown.Release(key); }

private:
    HeldKeys m_stillDown;
    Time m_runEnds;
};

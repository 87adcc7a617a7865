// Shows a replay.
#pragma once

#include "forms/play/driver.h"
#include "games/core/replay/replay_player.h"

class ReplayDriver : public Driver
{
public:
    explicit ReplayDriver(ReplayPlayer player) : m_player(std::move(player)) {}

    ReplayPlayer& Player() { return m_player; }
    const Game& GetGame() const override { return m_player.GetGame(); }
    bool IsFinished() const override { return m_player.IsAtEnd(); }

    void Advance(PlayClock& clock, HeldKeys& /*keys*/) override
    {
        for (; clock.IsTickDue() && !IsFinished(); clock.TakeTick())
            Note(m_player.Tick());
    }

private:
    ReplayPlayer m_player;
};

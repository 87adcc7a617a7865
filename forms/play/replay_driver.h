// Shows a replay.
#pragma once

#include "forms/play/driver.h"
#include "games/core/replay/timeline.h"

class ReplayDriver : public Driver
{
public:
    explicit ReplayDriver(Replay replay) : m_timeline(std::move(replay)) {}

    const Replay* GetReplay() const override { return &m_timeline.GetReplay(); }
    const Game& GetGame() const override { return m_timeline.GetGame(); }
    bool IsFinished() const override { return m_timeline.IsAtEnd(); }
    void Seek(std::int64_t tick) override { m_timeline.Seek(tick); }

    void Advance(PlayClock& clock, HeldKeys& /*keys*/) override
    {
        for (; clock.IsTickDue() && !IsFinished(); clock.TakeTick())
            Note(m_timeline.StepForward());
    }

private:
    Timeline m_timeline;
};

// Advances a run on the interface thread, frame by frame. Bots think on another thread.
#pragma once

#include "forms/play/driver.h"

#include <future>

class TimerDriver : public Driver
{
public:
    /// With `standIn`, a bot takes the player's place: that is a demo.
    explicit TimerDriver(Run run, std::unique_ptr<Bot> standIn = nullptr);

    const Game& GetGame() const override { return m_run.GetGame(); }
    const Run* PlayersRun() const override { return m_isDemo ? nullptr : &m_run; }
    void Apply(const Command& command) override;
    void Advance(PlayClock& clock, HeldKeys& keys) override;

private:
    void StartThinking();

    Run m_run;
    bool m_isDemo;
    std::vector<std::unique_ptr<Bot>> m_bots;
    std::future<std::vector<Command>> m_thought;  ///< Last, as it must end before the bots go.
};

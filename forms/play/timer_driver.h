// Advances a session on the interface thread, frame by frame. Bots think on another thread.
#pragma once

#include "forms/play/driver.h"

#include <future>

class TimerDriver : public Driver
{
public:
    explicit TimerDriver(Session session);

    const Game& GetGame() const override { return m_session.GetGame(); }
    bool IsFinished() const override { return m_session.IsOver(); }
    const Run* GetRun() const override { return &m_session.GetRun(); }
    void Apply(const Command& command) override;
    void Advance(PlayClock& clock, HeldKeys& keys) override;

private:
    void StartThinking();

    Session m_session;
    std::future<Session::Moves> m_thought;  ///< Last, as it must end before the bots go.
};

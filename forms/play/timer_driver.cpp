#include "forms/play/timer_driver.h"

TimerDriver::TimerDriver(Session session) : m_session(std::move(session))
{
    StartThinking();
}

void TimerDriver::Apply(const Command& command)
{
    if (m_session.Accepts(command))
        Note(m_session.Give(command));
}

void TimerDriver::Advance(PlayClock& clock, HeldKeys& keys)
{
    while (clock.IsTickDue() && !IsFinished())
    {
        // A bot that is late holds up the tick, and not the frame.
        if (m_thought.valid() && m_thought.wait_for(Milliseconds::zero()) != std::future_status::ready)
        {
            clock.DropBacklog();
            return;
        }
        for (const Steer& steer :
             keys.TakeForTick(std::bind_front(&Game::CanGo, &GetGame()), GetGame().TakesDiagonals()))
            Apply(steer);
        Note(m_session.Step(m_thought.valid() ? m_thought.get() : Session::Moves()));
        clock.TakeTick();
        StartThinking();
    }
}

void TimerDriver::StartThinking()
{
    if (m_session.HasBots() && !IsFinished())
        m_thought = std::async(std::launch::async,
                               [this, game = GetGame().Clone()] { return m_session.Think(*game); });
}

#include "forms/play/timer_driver.h"

TimerDriver::TimerDriver(Run run, std::unique_ptr<Bot> standIn)
    : m_run(std::move(run)), m_isDemo(standIn != nullptr)
{
    if (standIn)
        m_bots.push_back(std::move(standIn));
    if (auto opponent = m_run.Type().MakeOpponent(GetGame().GetSetup()))
        m_bots.push_back(std::move(opponent));
    StartThinking();
}

void TimerDriver::Apply(const Command& command)
{
    const auto* steer = std::get_if<Steer>(&command);
    if (!m_isDemo && (steer == nullptr || GetGame().IsHuman(steer->player)))
        Note(m_run.Apply(command));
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
        for (const Steer& steer : keys.TakeForTick())
            Apply(steer);
        Note(m_run.Step(m_thought.valid() ? m_thought.get() : std::vector<Command>()));
        clock.TakeTick();
        StartThinking();
    }
}

void TimerDriver::StartThinking()
{
    if (m_bots.empty() || IsFinished())
        return;
    m_thought = std::async(std::launch::async, [this, game = GetGame().Clone()] {
        std::vector<Command> commands;
        for (const auto& bot : m_bots)
            std::ranges::move(bot->Play(*game), std::back_inserter(commands));
        return commands;
    });
}

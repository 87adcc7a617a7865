#include "games/core/replay/timeline.h"

namespace
{
constexpr std::int64_t kMostCheckpoints = 32;
}

Playhead::Playhead(const Replay& replay, std::function<void()> watch)
    : m_replay(&replay), m_game(Run(*replay.type, replay.setup).GetGame().Clone()), m_watch(std::move(watch))
{
    ApplyDueCommands();
}

void Playhead::Advance()
{
    m_watch();
    m_events = m_game->Tick();
    ApplyDueCommands();
}

void Playhead::ApplyDueCommands()
{
    const CommandLog& log = m_replay->log;
    for (; m_next < log.size() && log[m_next].tick <= m_game->Ticks(); ++m_next)
    {
        m_watch();
        Append(m_events, m_game->Apply(log[m_next].command));
        if (m_game->Ticks() < log[m_next].tick + log[m_next].repeat - 1)  // it is due again on the next tick
            break;
    }
}

Run PlayBack(const Replay& replay)
{
    Playhead playhead(replay);
    while (!playhead.IsAtEnd())
        playhead.Advance();
    return {*replay.type, playhead.GetGame(), replay.log};
}

Run Verified(const Replay& replay)
{
    Run run = PlayBack(replay);
    RequireRecordedResult(replay, run.GetGame());
    return run;
}

Timeline::Timeline(Replay replay)
    : m_replay(std::move(replay)), m_ticksApart(m_replay.ticks / kMostCheckpoints + 1), m_now(m_replay)
{
    for (;; m_now.Advance())
    {
        if (GetGame().Ticks() % m_ticksApart == 0)
            m_checkpoints.push_back(m_now);
        if (!m_now.GetEvents().empty())
            m_events[GetGame().Ticks()] = m_now.GetEvents();
        if (IsAtEnd())
            break;
    }
    RequireRecordedResult(m_replay, GetGame());
    Seek(0);
}

Events Timeline::StepForward()
{
    if (IsAtEnd())
        return {};
    m_now.Advance();
    return m_now.GetEvents();
}

void Timeline::Seek(std::int64_t tick)
{
    tick = std::clamp<std::int64_t>(tick, 0, m_replay.ticks);
    m_now = Playhead(m_checkpoints.at(static_cast<std::size_t>(tick / m_ticksApart)));
    while (GetGame().Ticks() < tick)
        m_now.Advance();
}

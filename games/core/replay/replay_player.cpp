#include "games/core/replay/replay_player.h"

namespace
{
constexpr std::int64_t kMostCheckpoints = 32;
}

ReplayPlayer::ReplayPlayer(Replay replay)
    : m_replay(std::move(replay)), m_ticksApart(m_replay.ticks / kMostCheckpoints + 1),
      m_now{Run(*m_replay.type, m_replay.setup).GetGame().Clone()}
{
    m_now.cursor.ApplyDue(m_replay.log, *m_now.game, *m_now.game);
    m_checkpoints.push_back(m_now.Copy());
    while (!IsAtEnd())
    {
        Tick();
        if (GetGame().Ticks() % m_ticksApart == 0)
            m_checkpoints.push_back(m_now.Copy());
    }
    RequireRecordedResult(m_replay, GetGame());
    Seek(0);
}

Events ReplayPlayer::Tick()
{
    if (IsAtEnd())
        return {};
    Events events = m_now.game->Tick();
    Append(events, m_now.cursor.ApplyDue(m_replay.log, *m_now.game, *m_now.game));
    return events;
}

void ReplayPlayer::Seek(std::int64_t tick)
{
    tick = std::clamp<std::int64_t>(tick, 0, m_replay.ticks);
    m_now = m_checkpoints.at(static_cast<std::size_t>(tick / m_ticksApart)).Copy();
    while (GetGame().Ticks() < tick)
        Tick();
}

#include "forms/play/replay_moves.h"

ReplayMoves::ReplayMoves(const Replay& replay, bool takesTurns) : m_ticks(replay.ticks)
{
    if (!takesTurns)
        return;
    std::vector<std::int64_t>& starts = m_turnStarts.emplace();
    for (const LoggedCommand& entry : replay.log)
        for (std::int64_t tick = entry.tick; tick < entry.tick + entry.repeat; ++tick)
            if (starts.empty() || starts.back() < tick)
                starts.push_back(tick);
}

std::int64_t ReplayMoves::NumberAt(std::int64_t tick) const
{
    return m_turnStarts ? std::ranges::upper_bound(*m_turnStarts, tick) - m_turnStarts->begin() : tick;
}

std::int64_t ReplayMoves::EndOf(std::int64_t number) const
{
    if (number >= Count())
        return m_ticks;
    const std::int64_t first = std::max<std::int64_t>(0, number);
    return m_turnStarts ? std::max<std::int64_t>(0, (*m_turnStarts)[static_cast<std::size_t>(first)] - 1)
                        : first;
}

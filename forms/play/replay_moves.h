// The moves of a replay, to step through.
#pragma once

#include "games/core/replay/replay.h"

/// A move is a tick. In a game that takes turns, it is a command with the ticks until the next one.
class ReplayMoves
{
public:
    ReplayMoves(const Replay& replay, bool takesTurns);

    std::int64_t Count() const { return NumberAt(m_ticks); }
    /// 0 before the first.
    std::int64_t NumberAt(std::int64_t tick) const;
    /// The tick at which that move is complete. A number out of range gives the nearer end.
    std::int64_t EndOf(std::int64_t number) const;

private:
    std::int64_t m_ticks;
    std::optional<std::vector<std::int64_t>> m_turnStarts;
};

// What moves in a park. Time is counted in Yogi's steps, and each place is a function of it alone.
#pragma once

#include "games/core/board/grid.h"

namespace yogi
{
/// A walking ranger takes one step in the time that Yogi takes this many.
inline constexpr int kWalkersPace = 3;
inline constexpr int kRunnersPace = 1;

/// A straight track that is travelled to and fro.
struct Shuttle
{
    Cell first;  ///< The track's left or top end.
    Direction along = Direction::Right;
    int length = 0;  ///< In moves.
    int startOffset = 0;
    int pace = kWalkersPace;  ///< Yogi's steps to one of its moves.
    int rest = 0;             ///< The moves that it sits out at each end.

    /// After that many of its own moves.
    Cell AfterMoves(std::int64_t moves) const;
    Cell At(std::int64_t time) const { return AfterMoves(time / pace); }
    /// That many cells along the track.
    Cell CellAt(int cells) const
    {
        return {first.x + Offset(along).x * cells, first.y + Offset(along).y * cells};
    }
    Cell Last() const { return CellAt(length); }
    int Period() const { return pace * std::max(1, 2 * (length + rest)); }
};

/// The longest track through `start` whose cells all pass `isTrack`. The shuttle sets off right or down.
template <class IsTrack>
Shuttle ShuttleThrough(Cell start, Direction along, IsTrack isTrack)
{
    Shuttle shuttle{start, along};
    for (; isTrack(shuttle.first + Opposite(along)); shuttle.first = shuttle.first + Opposite(along))
        ++shuttle.startOffset;
    while (isTrack(shuttle.Last() + along))
        ++shuttle.length;
    return shuttle;
}

/// The nappers of a park keep the same hours. Only one who is awake catches anybody.
enum class Nap
{
    Asleep,
    Stirring,
    Awake
};
inline constexpr int kNapPeriod = 30;
Nap NapAt(std::int64_t time);
}

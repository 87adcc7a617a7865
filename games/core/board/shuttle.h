// Something that goes to and fro on a board, as a function of time alone.
#pragma once

#include "games/core/board/grid.h"

/// A straight track that is travelled to and fro.
struct Shuttle
{
    Cell first;  ///< The track's left or top end.
    Direction along = Direction::Right;
    int length = 0;  ///< In moves.
    int startOffset = 0;
    int pace = 1;  ///< The player's steps to one of its moves.
    int rest = 0;  ///< The moves that it sits out at each end.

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

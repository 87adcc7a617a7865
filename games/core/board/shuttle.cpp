#include "games/core/board/shuttle.h"

Cell Shuttle::AfterMoves(std::int64_t moves) const
{
    const int round = Period() / pace;
    const auto phase = static_cast<int>((startOffset + moves + round) % round);
    return CellAt(std::clamp(std::min(phase, 2 * length + rest - phase), 0, length));
}

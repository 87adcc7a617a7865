// A search over time for a way to clear a park without losing a life.
#pragma once

#include "games/core/board/walker.h"
#include "games/yogi/park.h"

namespace yogi
{
struct ParkSolution
{
    Verdict verdict;
    Walk walk;  ///< Where each step leads, before any raft moves on. Empty unless the verdict is ok.
};

/// The search keeps at most `statesPerCell` states for each cell of the park.
ParkSolution SolvePark(const Park& park, std::size_t statesPerCell = 1000);
Verdict CheckPark(const Level& level);
}

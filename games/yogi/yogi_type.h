// Yogi Bear's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/board/walker.h"
#include "games/core/game_type.h"
#include "games/yogi/park.h"

namespace yogi
{
const GameType& YogiType();
RulesHistory YogiHistory();
StarRules YogiStars();
Level GeneratePark(Seed seed, Size size);

/// Larger than the one before, with one more basket and one more ranger, as far as there is room. After a
/// park that names a landscape, it has one too, with bushes, runners and nappers.
Level GenerateHarderPark(Seed seed, const Level& before);

struct ParkSolution
{
    Verdict verdict;
    Walk walk;  ///< Where each step leads, before any raft moves on. Empty unless the verdict is ok.
};

/// The search keeps at most `statesPerCell` states for each cell of the park.
ParkSolution SolvePark(const Park& park, std::size_t statesPerCell = 1000);
Verdict CheckPark(const Level& level);
}

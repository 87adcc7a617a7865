// Yogi Bear's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/board/walker.h"
#include "games/core/game_type.h"
#include "games/yogi/park.h"

namespace yogi
{
const GameType& YogiType();
RulesHistory YogiHistory();

struct Rules : SharedRules
{
    bool raftsCanBeMissed = true;  ///< Stepping into a raft's lane while it is elsewhere costs a life.
    bool generatesLookouts = true;
};
Rules RulesOf(int version);

StarRules YogiStars();
Level GeneratePark(const Recipe& recipe);

/// Larger than the one before, with one more basket and one more ranger, as far as there is room. After a
/// park that names a landscape, it has one too, with bushes, runners and nappers.
Level GenerateHarderPark(Seed seed, const Level& before, const Rules& rules);

struct ParkSolution
{
    Verdict verdict;
    Walk walk;  ///< Where each step leads, before any raft moves on. Empty unless the verdict is ok.
    std::vector<std::int64_t> drops;  ///< The times at which a sandwich is dropped, before the step.
    bool isUnseen = false;            ///< A way that no lookout notices is preferred.
};

/// The search keeps at most `statesPerCell` states for each cell of the park.
ParkSolution SolvePark(const Park& park, std::size_t statesPerCell = 1000);
/// The same, but only for a way that no lookout notices.
ParkSolution SolveUnseen(const Park& park, std::size_t statesPerCell);
Verdict CheckPark(const Level& level);
}

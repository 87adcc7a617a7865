// The proof that a person can get through a maze in which things move, or doors are locked.
#pragma once

#include "games/maze/loot.h"
#include "games/maze/movers.h"

namespace maze
{
/// A person's speed: the ticks from the middle of one cell to the middle of the next, two cells a second.
inline constexpr int kTicksPerCell = 25;

struct Passage
{
    Verdict verdict;
    std::vector<Cell> cells;  ///< Where to be after each kTicksPerCell. Waiting repeats a cell.
};

enum class Errand
{
    Flag,
    GemsAndFlag
};

/// A way at a person's speed that would be clear even a fifth of a second early or late. To the flag alone,
/// it is the quickest.
Passage FindPassage(const Maze& maze, const Movers& movers, const Loot& loot, Errand errand = Errand::Flag);

/// For any maze. Throws InputError if it is malformed.
Verdict CheckMaze(const Level& level);
}

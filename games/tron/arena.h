// An arena: its walls and the two starts.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/random.h"

namespace tron
{
struct Arena
{
    /// Throws InputError unless each rider has exactly one start.
    explicit Arena(const Level& level);

    /// Takes away every wall but the border.
    void Empty();

    /// The direction with the most room; of equals, the one most toward the other rider.
    Direction StartingHeading(std::size_t rider) const;

    Grid<char> board;  ///< '#' or '.'
    std::array<Cell, 2> starts;
};

Verdict CheckArena(const Level& level);

/// The same after a half turn, which swaps the riders: so it is fair to both.
Level GenerateArena(Seed seed, Size size);
}

// An arena: its walls and the starts.
#pragma once

#include "games/core/setup.h"

namespace tron
{
/// The symbol of a rider's start in a level, and of its trail.
constexpr char SymbolOf(std::size_t rider)
{
    return static_cast<char>('1' + rider);
}

struct Arena
{
    /// Throws InputError unless riders one and two have one start each, and three and four at most one, in
    /// order.
    explicit Arena(const Level& level);

    /// The direction with the most room; of equals, the one most toward the other riders.
    Direction StartingHeading(std::size_t rider) const;

    Grid<char> board;  ///< '#' or '.'
    std::vector<Cell> starts;
};

Verdict CheckArena(const Level& level);

/// The same after a half turn, which swaps the riders: so it is fair to both.
Level GenerateArena(Seed seed, Size size);

/// An arena with just as many starts as riders stays as it is, and so do the first two starts for two. Any
/// other has its top left quarter mirrored into the rest, and gets starts that share out the floor evenly.
/// Throws InputError if it has no room for that.
Level ArenaAsPlayed(Level level, const Options& options);

/// The floor that each start is nearer to than any other is.
std::vector<int> Territories(const Grid<char>& board, const std::vector<Cell>& starts);
}

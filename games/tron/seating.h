// An arena as it is played: without inner walls under the classic rules, and fair for three or four riders.
#pragma once

#include "games/core/setup.h"

namespace tron
{
/// An arena with just as many starts as riders stays as it is, and so do the first two starts for two. Any
/// other has its top left quarter mirrored into the rest, and gets starts that share out the floor evenly.
/// Throws InputError if it has no room for that.
Level ArenaAsPlayed(Level level, const Options& options);

/// The floor that each start is nearer to than any other is.
std::vector<int> Territories(const Grid<char>& board, const std::vector<Cell>& starts);
}

// Ways to choose a rider's next move that need no search.
#pragma once

#include "games/tron/tron_game.h"

namespace tron
{
/// Mostly straight on, and never into anything if it can help it.
Direction Glance(const TronGame& game, std::size_t rider, int whimInPercent = 12);

/// These keep out of dead ends. Of moves that suit them alike, they take any.
Direction AlongWalls(const TronGame& game, std::size_t rider, Random& random);
Direction MakeFor(Cell target, const TronGame& game, std::size_t rider, Random& random);
Direction AnyOpenWay(const TronGame& game, std::size_t rider, Random& random);
}

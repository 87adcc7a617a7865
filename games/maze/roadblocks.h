// Where a round's roadblocks go.
#pragma once

#include "games/core/support/random.h"
#include "games/maze/maze.h"

namespace maze
{
/// At least one is on the shortest route, and about one more for every `cellsApart` cells of it. Each
/// leaves a gap of two circle diameters, and is clear of the start and goal areas. The maze must be playable.
std::vector<Disc> PlaceRoadblocks(const Maze& maze, int cellsApart, Random& random);
}

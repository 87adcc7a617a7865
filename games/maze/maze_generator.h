// Endless new mazes.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/random.h"

namespace maze
{
/// Every cell can be reached. The start is at the bottom left, and the goal as far from it as can be.
Level GenerateMaze(Seed seed, Size size);
}

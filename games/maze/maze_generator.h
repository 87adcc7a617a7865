// Endless new mazes.
#pragma once

#include "games/core/level.h"
#include "games/core/random.h"

/// Every cell can be reached. The start is at the bottom left, and the goal as far from it as can be.
Level GenerateMaze(Seed seed, Size size);

// New labyrinths, each checked before it is given out.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/random.h"

namespace labyrinth
{
/// The size includes the border.
Level GenerateLabyrinth(Seed seed, Size size);
}

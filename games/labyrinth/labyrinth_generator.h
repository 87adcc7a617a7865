// New labyrinths, each checked before it is given out.
#pragma once

#include "games/core/level.h"
#include "games/core/random.h"

/// The size includes the border.
Level GenerateLabyrinth(Seed seed, Size size);

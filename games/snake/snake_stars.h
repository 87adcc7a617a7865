// Snake's stars. A desert has no end, so all three are for food, by how much room it has.
#pragma once

#include "games/core/game_type.h"

namespace snake
{
StarRules SnakeStars();
}

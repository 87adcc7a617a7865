// Cure's stars: one for a win at each difficulty, on the shipped world.
#pragma once

#include "games/core/game_type.h"

namespace cure
{
StarRules CureStars();
}

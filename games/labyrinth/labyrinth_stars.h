// Labyrinth's stars: for the escape, and for two times that the shortest way sets.
#pragma once

#include "games/core/game_type.h"

namespace labyrinth
{
StarRules LabyrinthStars();
}

// Snake's stars. Either mode earns them: Classic by food, and Journey by how a desert was crossed.
#pragma once

#include "games/core/game_type.h"

namespace snake
{
/// Such as "12 mice".
Message MiceText(std::int64_t mice);

StarRules SnakeStars();
}

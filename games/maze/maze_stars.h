// The Maze's stars: for the goal, and for two times that the bot's sets.
#pragma once

#include "games/core/game_type.h"

namespace maze
{
StarRules MazeStars();
}

// The Maze's stars: for the goal, and for two times that follow from the bot's.
#pragma once

#include "games/core/game_type.h"

namespace maze
{
StarRules MazeStars();
}

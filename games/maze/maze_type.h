// The Maze's entry in the catalogue.
#pragma once

#include "games/core/game_type.h"

namespace maze
{
const GameType& MazeType();
}

// The game that programs play in place of the Maze. A drag has no speed limit, so they could not be ranked
// there.
#pragma once

#include "games/core/game_type.h"

namespace maze
{
const GameType& MouseType();
}

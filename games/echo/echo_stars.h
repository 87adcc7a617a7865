// Echo's stars: for the exit, for coming near the room's par, and for making it.
#pragma once

#include "games/core/game_type.h"

namespace echo
{
/// Such as "7 moves".
Message MovesText(std::int64_t moves);

StarRules EchoStars();
}

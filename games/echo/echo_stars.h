// Echo's stars: for the exit, for coming near the room's par, and for making it.
#pragma once

#include "games/core/game_type.h"

namespace echo
{
StarRules EchoStars();
}

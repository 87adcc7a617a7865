// Yogi Bear's stars: for clearing a park, for losing no life in it, and for doing that briskly.
#pragma once

#include "games/core/game_type.h"

namespace yogi
{
StarRules YogiStars();
}

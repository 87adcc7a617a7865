// Tron's stars: one for beating each computer in an arena.
#pragma once

#include "games/core/game_type.h"

namespace tron
{
StarRules TronStars();
}

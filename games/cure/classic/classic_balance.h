// The numbers and the upgrades of Classic.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
/// `difficulty` is an index into the option's values.
Balance ClassicBalance(std::size_t difficulty);
}

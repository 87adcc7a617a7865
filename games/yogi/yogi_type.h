// Yogi Bear's entry in the catalogue.
#pragma once

#include "games/core/game_type.h"

namespace yogi
{
const GameType& YogiType();
}

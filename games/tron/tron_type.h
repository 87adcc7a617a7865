// Tron's entry in the catalogue.
#pragma once

#include "games/core/game_type.h"

namespace tron
{
const GameType& TronType();
}

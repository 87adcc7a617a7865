// Tron's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace tron
{
const GameType& TronType();
RulesHistory TronHistory();
StarRules TronStars();
}

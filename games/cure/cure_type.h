// Cure's entry in the catalogue.
#pragma once

#include "games/core/game_type.h"

const GameType& CureType();

// Echo's entry in the catalogue.
#pragma once

#include "games/core/game_type.h"

namespace echo
{
const GameType& EchoType();
}

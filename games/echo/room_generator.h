// New rooms: two doors in a row, and their plates. Each comes with a solution and a par.
#pragma once

#include "games/core/levels/level.h"
#include "games/core/support/random.h"

namespace echo
{
Level GenerateRoom(Seed seed, Size size);
}

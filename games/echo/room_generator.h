// New rooms: two doors in a row, and their plates. Each comes with a solution and a par.
#pragma once

#include "games/core/level.h"
#include "games/core/random.h"

Level GenerateRoom(Seed seed, Size size);

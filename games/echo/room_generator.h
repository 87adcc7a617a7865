// New rooms. Each comes with a solution and a par.
#pragma once

#include "games/core/setup.h"

namespace echo
{
/// Whether generated rooms are all two doors in a row, or of every kind that room_sketches.h has.
OptionType RandomRooms();
Level GenerateRoom(Seed seed, Size size, const Options& options);
}

// The way out of an Echo room that needs no search: leave an echo on each plate, and walk to the exit.
#pragma once

#include "games/echo/room.h"

namespace echo
{
/// It takes time in proportion to the room's area. It gives none for a room that needs a crate, a trick of
/// timing, or a choice among more plates than there are echoes.
std::optional<Moves> PlainPlan(const Room& room);
}

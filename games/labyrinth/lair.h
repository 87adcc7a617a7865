// Choosing where the dragon starts, so that it is a threat and yet the labyrinth can be escaped.
#pragma once

#include "games/core/board/walker.h"
#include "games/labyrinth/dragon.h"

namespace labyrinth
{
/// Ticks for one step.
struct Pace
{
    int player = 8;
    int dragon = 16;
};

/// A walk from the start to the exit that this dragon never touches; empty if none is found.
Walk FindEscape(const Labyrinth& labyrinth, Dragon dragon, Pace pace);

struct Lair
{
    Verdict verdict;
    Dragon dragon;  ///< Unless the level is unplayable: the best that was found.
};

/// The dragon starts out of sight. From there it can reach half the floor and part of the shortest route,
/// and there is an escape from it.
Lair ChooseLair(const Labyrinth& labyrinth, Random random, Pace pace);

Verdict CheckLabyrinth(const Level& level);
}

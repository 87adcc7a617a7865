// How each computer rides. docs/balance.md measures each against the one below it.
#pragma once

#include "games/tron/tron_options.h"

namespace tron
{
enum class Manner : std::uint8_t
{
    Wanders,
    KeepsToWalls,
    Chases,
    TakesGround,  ///< It looks one move ahead, as the Fox does off the ladder.
    Searches
};

struct Style
{
    Manner manner = Manner::Wanders;
    int thought = 0;  ///< For one that searches: the percent of the work that a step has time for.
    int delay = 0;    ///< It sees a rival's turn only after so many cells.
    int slips = 0;    ///< The percent of its steps that it takes without a thought.
    int crashes = 0;  ///< The percent of the walls ahead that it sees too late.
    bool variesOpening = false;
};

/// Off the ladder, as under the classic rules and in a tournament, no computer is late or slips, and the
/// Champion takes its time.
Style StyleOf(Pilot computer, bool isOnLadder);

/// A sentence about how it rides.
Message HabitOf(Pilot computer);
}

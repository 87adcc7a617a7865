// What differs between the versions of Echo's rules.
#pragma once

#include "games/core/rules_history.h"

namespace echo
{
struct Rules : SharedRules
{
    bool shrinksSlowRooms =
        true;  ///< A large room that takes too long to generate is made smaller, and walled in.
};

Rules RulesOf(int version);
}

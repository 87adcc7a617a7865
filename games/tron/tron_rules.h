// What differs between the versions of Tron's rules.
#pragma once

#include "games/core/rules_history.h"

namespace tron
{
struct Rules : SharedRules
{
    bool hasBoost = true;
    bool settlesByRoom = true;  ///< Of riders who are walled apart, the one with the most room wins.
    bool hasLadder = true;      ///< The computers slip, and only a whole game counts as beating one.
};

Rules RulesOf(int version);
}

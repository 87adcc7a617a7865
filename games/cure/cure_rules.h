// What differs between the versions of Cure's rules.
#pragma once

#include "games/core/rules_history.h"

namespace cure
{
struct Rules : SharedRules
{
    bool basesNeedPeople = true;  ///< Response's teams start in populous countries, far apart.
    bool classicFitsMap = true;   ///< Classic's virus is milder on a map of few regions or few people.
    bool responseIsRace = true;   ///< Response has research, dilemmas and no last day: it is a RaceGame.
};

Rules RulesOf(int version);
}

// How the best bot plays Response: the next order of each kind that it would give.
#pragma once

#include "games/cure/response/response_game.h"

namespace cure
{
std::optional<Action> NextDispatch(const ResponseGame& game);
std::optional<Action> NextLockdown(const ResponseGame& game);
std::optional<Action> NextClosure(const ResponseGame& game);
std::optional<Action> NextLifting(const ResponseGame& game);

/// The ids of the upgrades that suit the virus, in the order in which to buy them.
std::vector<std::string> PlanFor(Virus virus);
}

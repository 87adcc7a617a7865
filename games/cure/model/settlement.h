// Whether a game's outcome can still change.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
/// Lost if too many have been ill already. Won if playing on without another order wins, which it finds out
/// by playing a copy to its end. Otherwise Playing.
Status SettledOutcome(const CureGame& game);
}

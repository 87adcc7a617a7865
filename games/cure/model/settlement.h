// Whether a game's outcome can still change.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
/// Lost if too many have been ill already. Won if no flare-ups are to come, and a copy that is played on
/// without another order wins. Otherwise Playing.
Status SettledOutcome(const CureGame& game);
}

// Cure's bots by name. Each plays the mode that it is given.
#pragma once

#include "games/core/bot.h"

namespace cure
{
std::vector<BotType> CureBots();
}

// Bots for Cure. They see the points and the shop, as a player does.
#pragma once

#include "games/core/bot.h"

namespace cure
{
/// "best", the two one-sided strategies "vaccine" and "treatment", "random" and "idle".
std::vector<BotType> CureBots();
}

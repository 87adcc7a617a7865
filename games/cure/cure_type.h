// Cure's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace cure
{
const GameType& CureType();
RulesHistory CureHistory();
StarRules CureStars();
std::vector<BotType> CureBots();
/// Classic is the default for scripts; the window starts with Response.
OptionType ModeOption();

/// `options` may be incomplete.
bool IsResponse(const Options& options);
}

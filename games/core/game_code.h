// Short codes, such as "maze-115A-0R7K2-Z9", that give a friend the same game.
#pragma once

#include "games/core/choice.h"

/// Names the level, seed, options and version of the rules. The player's own level has no code.
std::optional<std::string> GameCode(const GameType& type, const Choice& choice);

/// Forgives letter case, spacing, and O or I typed for 0 or 1. Throws InputError.
Choice ReadGameCode(const GameType& type, std::string_view typed);

/// The game that everybody gets on a date such as 20260131.
Choice DailyChoice(const GameType& type, int date, std::optional<int> rulesVersion = {});

// The level and options that a game opens on.
#pragma once

#include "forms/play/settings.h"
#include "games/core/choice.h"

/// Only a shipped or a generated level is remembered, and never a seed or a version of the rules.
void RememberChoice(Settings& settings, const GameType& game, const Choice& choice);
Choice LastChoice(const Settings& settings, const GameType& game);
/// The same, but in place of a shipped level that has been solved, the first that has not.
Choice ChoiceToReopen(Database& database, const Settings& settings, const GameType& game);

// The ways in which a game's form can be asked to start.
#pragma once

#include "forms/play/current_player.h"
#include "games/core/choice.h"
#include "games/core/replay/replay.h"

/// The game that was last chosen; see LastChoice.
struct AsLastTime
{
    std::optional<Seed> seed;
    bool prefersKeptGame = false;  ///< If an unfinished game was kept, that is continued.
};

/// The unfinished game that was kept.
struct Continuation
{
};

/// The bot plays this choice.
struct Demo
{
    Choice choice;
};

/// A level from the editor.
struct Trial
{
    Level level;
};

using Launch = std::variant<AsLastTime, Choice, Continuation, Demo, Replay, Trial>;

/// Only a shipped or a generated level is remembered, and never a seed or a version of the rules.
void RememberChoice(Settings& settings, const GameType& game, const Choice& choice, const PlayerName& player);
/// These never give a run through all levels. Of the options, only those for which the window has a default
/// of its own.
Options LastMode(const Settings& settings, const GameType& game);
Choice LastChoice(const Settings& settings, const GameType& game);
/// The same, but in place of a shipped level that has been solved, or of another player's level, the next
/// with a star to earn. On a ladder, it is a match against the next opponent.
Choice ChoiceToReopen(Database& database, Settings& settings, const GameType& game);

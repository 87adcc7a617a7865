// The ways in which a game's form can be asked to start.
#pragma once

#include "games/core/choice.h"
#include "games/core/replay/replay.h"

/// The game that was last chosen.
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

// Snake's options, and the score tables that they select.
#pragma once

#include "games/core/score.h"
#include "games/core/setup.h"

namespace snake
{
/// The speed, which `--difficulty` sets.
OptionType SnakeSpeeds();
OptionType SnakeModes();
bool IsJourney(const Options& options);
/// Each mode has one for each speed.
ScoreTable SpeedTable(const Options& options);
/// For a desert of the player's own, whose table that is.
ScoreTable SpeedTable(const Options& options, const ScoreTable& desert);
Message SpeedTableTitle(const ScoreTable& table);
}

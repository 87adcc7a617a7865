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
/// The tables' variants: each mode has one for each speed.
std::vector<OptionValue> Variants();
std::string VariantOf(const Options& options);
Message VariantTitle(const ScoreTable& table);
}

// Snake's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace snake
{
const GameType& SnakeType();
RulesHistory SnakeHistory();
StarRules SnakeStars();

/// The speed, which `--difficulty` sets.
OptionType SnakeSpeeds();
OptionType SnakeModes();
bool IsJourney(const Options& options);
/// The tables' variants: each mode has one for each speed.
std::vector<OptionValue> Variants();
std::string VariantOf(const Options& options);
Message VariantTitle(const ScoreTable& table);
}

// Labyrinth's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace labyrinth
{
inline constexpr const char* kHuntVariant = "hunt";

const GameType& LabyrinthType();
bool IsHunt(const Options& options);
RulesHistory LabyrinthHistory();
StarRules LabyrinthStars();
/// The size includes the border.
Level GenerateLabyrinth(Seed seed, Size size);
}

// Snake's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace snake
{
const GameType& SnakeType();
RulesHistory SnakeHistory();

/// The numbers that a Journey is played by.
struct Rules : SharedRules
{
    int firstQuota = 16;
    int quotaGain = 3;  ///< With each desert.
    int largestQuota = 45;
    int fillPercent = 40;   ///< A small desert asks the snake to grow by no more than this share of its sand.
    int paceGain = 2;       ///< The percentage of the first tick length that each desert takes off.
    int shortestTick = 65;  ///< In percent of the first.
    int stunnedSteps = 8;
    int mealsForCrash =
        5;  ///< They are added to those to go, and the snake grows back. Otherwise a crash would help.
    int growth = 2;  ///< The cells that a meal adds.
    std::size_t foods = 3;
    int chainSteps = 13;          ///< Without chains, the third star is for the prizes.
    bool wildsHavePieces = true;  ///< Generated deserts have a rival, and those after the designed ones more.
    bool knowsCopies =
        true;  ///< A shipped desert has its own quota and food, even when it comes from a file.
};
Rules RulesOf(int version);

StarRules SnakeStars();

/// The speed, which `--difficulty` sets.
OptionType SnakeSpeeds();
OptionType SnakeModes();
OptionType SnakeRivals();
bool IsJourney(const Options& options);
/// A second person steers the rival.
bool IsRace(const Options& options);
/// Classic plays a desert's rocks alone.
Level DesertAsPlayed(Level level, const Options& options);
/// The tables' variants: each mode has one for each speed.
std::vector<OptionValue> Variants();
std::string VariantOf(const Options& options);
Message VariantTitle(const ScoreTable& table);
}

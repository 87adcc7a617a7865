// How Cure's results are rated, stored and listed.
#pragma once

#include "games/core/score.h"

namespace cure
{
/// score x weight x 1000 / (1000 + days), with the difficulty's weight.
std::int64_t Rating(std::int64_t score, std::int64_t days, int weightInPercent);

/// What a score's third detail holds, as decimal digits: 891212 is 89.12% never ill, and a win on Hard.
struct Outcome
{
    std::int64_t difficulty = 0;
    bool isWon = false;
    std::int64_t neverIll = 0;  ///< In hundredths of a percent.

    std::int64_t Packed() const { return difficulty + (isWon ? 10 : 0) + 100 * neverIll; }
};

Outcome OutcomeIn(const ScoreValues& values);

/// The two modes' tables on the shipped world.
ScoreTable ClassicRanking();
ScoreTable ResponseRanking();
/// For a map of the player's own.
ScoreTable ResponseTableOf(const Level& map);

ScoreLayout RankingLayout();
}

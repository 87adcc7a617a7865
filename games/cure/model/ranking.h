// How Cure's results are rated, stored and listed.
#pragma once

#include "games/core/score.h"

namespace cure
{
/// score x weight x 1000 / (1000 + days), with the difficulty's weight.
std::int64_t Rating(std::int64_t score, std::int64_t days, int weightInPercent);

/// What a score's details hold.
struct Outcome
{
    std::int64_t rating = 0;
    std::int64_t days = 0;
    std::int64_t difficulty = 0;
    bool isWon = false;
    std::int64_t neverIll = 0;  ///< In hundredths of a percent.

    /// The last three share a detail, as decimal digits: 891212 is 89.12% never ill, and a win on Hard.
    ScoreDetails Details() const { return {rating, days, difficulty + (isWon ? 10 : 0) + 100 * neverIll}; }
};

Outcome OutcomeIn(const ScoreValues& values);

inline constexpr const char* kResponseVariant = "response";

/// The two modes' tables on the shipped world.
ScoreTable ClassicRanking();
ScoreTable ResponseRanking();

ScoreLayout RankingLayout();
}

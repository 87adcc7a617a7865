#include "games/cure/cure_stars.h"

#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
std::array<std::string, 3> CureMarks(const Level& /*level*/, const Options& /*options*/)
{
    return {"Win on Easy", "Win on Normal", "Win on Hard"};
}

std::vector<Feat> CureFeats(const GameType& /*type*/, const PastGame& game)
{
    const Outcome outcome = OutcomeIn(game.values);
    const bool isOwnMap = game.tableKey.starts_with("level:");
    if (isOwnMap || !outcome.isWon)
        return {};
    return {{0, Stars(1U << outcome.difficulty), game.values.details[0]}};
}
}

StarRules CureStars()
{
    return {.levels = "difficulties",
            .marks = CureMarks,
            .feats = CureFeats,
            .figureText = [](std::int64_t rating) { return "Rating " + std::to_string(rating); },
            .isLowerBetter = false};
}
}

// Cure's stars: one for a win at each difficulty, on the shipped world.
#include "games/cure/cure_type.h"
#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
StarGoals CureGoals(const Level& /*level*/, const Options& /*options*/)
{
    return {{{Message("Win on Easy")}, {Message("Win on Normal")}, {Message("Win on Hard")}}};
}

std::vector<EarnedStars> JudgeCure(const GameType& /*type*/, const PastGame& game)
{
    const Outcome outcome = OutcomeIn(game.values);
    const bool isOwnMap = game.table.kind == TableId::Kind::Level;
    if (isOwnMap || !outcome.isWon)
        return {};
    return {{0, Stars(1U << outcome.difficulty)}};
}
}

StarRules CureStars()
{
    return {CureGoals, JudgeCure};
}
}

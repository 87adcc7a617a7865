// Cure's stars: one for a win at each difficulty, on the shipped world.
#include "games/cure/cure_type.h"
#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
StarGoals CureGoals(const Level& /*level*/, const Options& /*options*/)
{
    const auto winOn = [](const Message& text, std::size_t difficulty) {
        return StarGoal{text, [difficulty](const Game& game) {
                            return DifficultyOption().IndexIn(game.GetSetup().options) == difficulty
                                       ? Message()
                                       : Message("choose it in Levels");
                        }};
    };
    return {winOn(Message("Win on Easy"), 0), winOn(Message("Win on Normal"), 1),
            winOn(Message("Win on Hard"), 2)};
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

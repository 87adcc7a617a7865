// Tron's stars: one for beating each computer in an arena.
#include "games/tron/arena.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
StarGoals TronGoals(const Level& /*level*/, const Options& /*options*/)
{
    const auto beat = [](const Message& text, Pilot computer) {
        return StarGoal{text, [computer](const Game& game) {
                            const auto& duel = game.As<TronGame>();
                            return duel.Players() == 2 &&
                                           std::max(duel.PilotOf(0), duel.PilotOf(1)) == computer
                                       ? Message()
                                       : Message("choose it in Levels");
                        }};
    };
    return {beat(Message("Beat the Easy computer"), Pilot::Easy),
            beat(Message("Beat the Normal computer"), Pilot::Normal),
            beat(Message("Beat the Champion"), Pilot::Champion)};
}

std::vector<EarnedStars> JudgeTron(const GameType& type, const PastGame& past)
{
    const auto& game = past.replayed().As<TronGame>();
    std::vector<EarnedStars> earned;
    for (std::size_t round = 0; round < game.Outcomes().size() && game.Players() == 2; ++round)
    {
        const std::optional<std::size_t> winner = game.Outcomes()[round].winner;
        if (!winner || game.PilotOf(*winner) != Pilot::Person || game.PilotOf(1 - *winner) == Pilot::Person)
            continue;
        if (const auto level = type.PlaceOf(
                ArenaAsPlayed(game.GetSetup().levels.at(round), game.GetSetup().options).ContentKey()))
            earned.push_back({*level, Stars().set(static_cast<std::size_t>(game.PilotOf(1 - *winner)) - 1)});
    }
    return earned;
}
}

StarRules TronStars()
{
    return {.goals = TronGoals, .judge = JudgeTron, .comeEarly = true};
}
}

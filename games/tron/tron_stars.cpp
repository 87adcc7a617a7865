// Tron's stars: for beating a weak computer in an arena, a strong one, and the Champion.
#include "games/tron/arena.h"
#include "games/tron/ladder.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_rules.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
StarGoals TronGoals(const Level& /*level*/, const Options& /*options*/)
{
    const auto beat = [](const Message& text, std::size_t star) {
        return StarGoal{text, [star](const Game& game) {
                            const auto& duel = game.As<TronGame>();
                            const Pilot rival = std::max(duel.PilotOf(0), duel.PilotOf(1));
                            return duel.Players() == 2 && rival != Pilot::Person && StarFor(rival) == star
                                       ? Message()
                                       : Message("not in this match");
                        }};
    };
    return {beat(Message("Beat Moth, Mole or Wasp"), 0), beat(Message("Beat Fox or Owl"), 1),
            beat(Message("Beat the Champion"), 2)};
}

std::vector<EarnedStars> JudgeTron(const GameType& type, const PastGame& past)
{
    const auto& game = past.replayed().As<TronGame>();
    std::vector<EarnedStars> earned;
    if (RulesOf(game.GetSetup().rulesVersion).hasLadder && !game.IsVictory())
        return earned;
    for (std::size_t round = 0; round < game.Outcomes().size() && game.Players() == 2; ++round)
    {
        const std::optional<std::size_t> winner = game.Outcomes()[round].winner;
        if (!winner || game.PilotOf(*winner) != Pilot::Person || game.PilotOf(1 - *winner) == Pilot::Person)
            continue;
        if (const auto level = type.PlaceOf(
                ArenaAsPlayed(game.GetSetup().levels.at(round), game.GetSetup().options).ContentKey()))
            earned.push_back({*level, Stars().set(StarFor(game.PilotOf(1 - *winner)))});
    }
    return earned;
}
}

StarRules TronStars()
{
    return {.goals = TronGoals, .judge = JudgeTron, .comeEarly = true};
}
}

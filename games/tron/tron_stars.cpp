// Tron's stars: one for beating each computer in an arena.
#include "games/tron/arena.h"
#include "games/tron/tron_game.h"
#include "games/tron/tron_type.h"

namespace tron
{
namespace
{
StarMarks TronMarks(const Level& /*level*/, const Options& options)
{
    const bool hasOnePerson =
        (PilotOf(options, 0) == Pilot::Person) != (PilotOf(options, 1) == Pilot::Person);
    if (RiderCount(options) > 2 || !hasOnePerson)
        return {Message("Alone against one computer: beat Easy"), Message("Beat Normal"),
                Message("Beat the Champion")};
    return {Message("Beat the Easy computer"), Message("Beat Normal"), Message("Beat the Champion")};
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
    return {Plural("%2$s of %1$s arena", "%2$s of %1$s arenas"), TronMarks, JudgeTron};
}
}

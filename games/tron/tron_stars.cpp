#include "games/tron/tron_stars.h"

#include "games/tron/tron_game.h"

namespace tron
{
namespace
{
std::array<std::string, 3> TronMarks(const Level& /*level*/)
{
    return {"Beat the Easy computer", "Beat Normal", "Beat the Champion"};
}

std::vector<Feat> TronFeats(const GameType& type, const PastGame& past)
{
    const auto& game = dynamic_cast<const TronGame&>(past.replayed());
    const std::optional<std::size_t> level =
        type.IndexOfShipped(ArenaAsPlayed(game.CurrentLevel(), game.GetSetup().options));
    const Pilot loser = game.Riders()[game.Winner() == 1 ? 1 : 0].pilot;
    if (!level || !game.Earned() || loser == Pilot::Person)
        return {};
    return {{*level, Stars().set(static_cast<std::size_t>(loser) - 1)}};
}
}

StarRules TronStars()
{
    return {"arenas", TronMarks, TronFeats};
}
}

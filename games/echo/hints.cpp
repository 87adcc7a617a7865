#include "games/echo/hints.h"

#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
bool IsHint(const std::string& comment)
{
    return comment.starts_with(kHintPrefix);
}
}

std::string HeadlineOf(const Level& level)
{
    const auto headline = std::ranges::find_if_not(level.comments, IsHint);
    return headline == level.comments.end() ? std::string() : *headline;
}

std::optional<Hints> HintsFor(const Level& level)
{
    const auto [end, solution] = BestKnownSolution(level);
    if (end != SearchEnd::Found)
        return std::nullopt;
    const Room room(level);
    Hints hints{.echoes = {{room.Start()}}};
    if (const auto idea = std::ranges::find_if(level.comments, IsHint); idea != level.comments.end())
        hints.idea = idea->substr(kHintPrefix.size());
    for (const Move move : solution)
    {
        Route& route = hints.echoes.back();
        if (move == Move::Rewind)
            hints.echoes.push_back({room.Start()});
        else
            route.push_back(move == Move::Wait ? route.back() : route.back() + static_cast<Direction>(move));
    }
    if (hints.echoes.size() > 1)  // the last attempt is left to the player
        hints.echoes.pop_back();
    return hints;
}
}

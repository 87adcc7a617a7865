#include "games/echo/hints.h"

#include "games/echo/room_solver.h"

#include <ranges>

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

std::vector<Cell> RouteOf(const Moves& line, Cell start)
{
    std::vector<Cell> route{start};
    for (const Move move : line)
        route.push_back(move == Move::Wait ? route.back() : route.back() + static_cast<Direction>(move));
    return route;
}

std::optional<Hints> HintsFor(const Level& level)
{
    const auto [end, solution] = BestKnownSolution(level);
    if (end != SearchEnd::Found)
        return std::nullopt;
    Hints hints;
    if (const auto idea = std::ranges::find_if(level.comments, IsHint); idea != level.comments.end())
        hints.idea = idea->substr(kHintPrefix.size());
    for (const auto line : std::views::split(solution, Move::Rewind))
        hints.lines.emplace_back(line.begin(), line.end());
    return hints;
}
}

#include "games/echo/echo_stars.h"

#include "games/echo/room.h"

namespace echo
{
namespace
{
std::array<int, 2> MovesFor(const Level& level)
{
    const int par = ParOf(level).value_or(0);
    return {par + std::max(2, par / 4), par};
}

std::array<std::string, 3> EchoMarks(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = MovesFor(level);
    return {"Reach the exit", "In " + std::to_string(second) + " moves",
            "In " + std::to_string(third) + " moves"};
}

std::vector<Feat> EchoFeats(const GameType& type, const PastGame& game)
{
    const std::optional<std::size_t> level = LevelOfTable(type, game.tableKey);
    if (!level)
        return {};
    const auto [second, third] = MovesFor(type.ShippedLevels()[*level]);
    const std::int64_t moves = game.values.score;
    return {{*level, StarsInOrder(moves <= second, moves <= third), moves}};
}
}

StarRules EchoStars()
{
    return {"rooms", EchoMarks, EchoFeats,
            [](std::int64_t moves) { return std::to_string(moves) + " moves"; }};
}
}

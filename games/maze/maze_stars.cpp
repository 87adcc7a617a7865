#include "games/maze/maze_stars.h"

#include "games/maze/maze.h"

namespace maze
{
namespace
{
/// The bot takes this long for each cell of the shortest route.
constexpr Milliseconds kBotsPace{200};

std::array<Milliseconds, 2> TimesFor(const Level& level)
{
    const Maze maze(level);
    const Milliseconds bots = kBotsPace * (std::ssize(maze.RouteFrom(maze.Start())) - 1);
    return {TimeMark(6 * bots + Milliseconds(4000)), TimeMark(3 * bots + Milliseconds(2000))};
}

std::array<std::string, 3> MazeMarks(const Level& level)
{
    const auto [second, third] = TimesFor(level);
    return {"Reach the flag", "Within " + MarkText(second), "Within " + MarkText(third)};
}

std::vector<Feat> MazeFeats(const GameType& type, const PastGame& game)
{
    const std::optional<std::size_t> level = LevelOfTable(type, game.tableKey);
    if (!level)
        return {};
    const auto [second, third] = TimesFor(type.ShippedLevels()[*level]);
    const Milliseconds time(game.values.ms);
    return {{*level, StarsInOrder(time <= second, time <= third), time.count()}};
}
}

StarRules MazeStars()
{
    return {"mazes", MazeMarks, MazeFeats, TimeFigureText};
}
}

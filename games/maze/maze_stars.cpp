// The Maze's stars: for the goal, and for two times that follow from the bot's.
#include "games/maze/maze_type.h"
#include "games/maze/passage.h"

namespace maze
{
namespace
{
/// The bot takes this long for each cell of the shortest route.
constexpr Milliseconds kBotsPace{200};
/// And this long for each step or wait among gates and patrols.
constexpr Milliseconds kPassagePace{20 * kTicksPerCell};

std::array<Milliseconds, 2> TimesFor(const Level& level)
{
    const Maze maze(level);
    if (const Movers movers(level, maze); !movers.IsEmpty())
    {
        const Milliseconds passage = kPassagePace * (std::ssize(FindPassage(maze, movers).cells) - 1);
        return {TimeMark(5 * passage / 2 + Milliseconds(4000)),
                TimeMark(5 * passage / 4 + Milliseconds(2000))};
    }
    const Milliseconds bots = kBotsPace * (std::ssize(maze.RouteFrom(maze.Start())) - 1);
    return {TimeMark(6 * bots + Milliseconds(4000)), TimeMark(3 * bots + Milliseconds(2000))};
}

StarGoals MazeGoals(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = TimesFor(level);
    return {{{Message("Reach the flag")}, TimeGoal(second), TimeGoal(third)}};
}

std::vector<EarnedStars> JudgeMaze(const GameType& type, const PastGame& game)
{
    const std::optional<std::size_t> level =
        game.table.kind == TableId::Kind::Level ? type.PlaceOf(game.table.subject) : std::nullopt;
    if (!level)
        return {};
    const auto [second, third] = TimesFor(type.ShippedLevels()[*level]);
    const Milliseconds time(game.values.ms);
    return {{*level, FirstStarAnd(time <= second, time <= third)}};
}
}

StarRules MazeStars()
{
    return {MazeGoals, JudgeMaze};
}
}

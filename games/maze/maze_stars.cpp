// The Maze's stars: for the goal, for the gems, and for a time that follows from the bot's.
#include "games/maze/maze_game.h"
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
    const Loot loot(level, maze);
    if (const Movers movers(level, maze); !movers.IsEmpty() || loot.HasDoors())
    {
        const Milliseconds passage = kPassagePace * (std::ssize(FindPassage(maze, movers, loot).cells) - 1);
        return {TimeMark(5 * passage / 2 + Milliseconds(4000)),
                TimeMark(5 * passage / 4 + Milliseconds(2000))};
    }
    const Milliseconds bots = kBotsPace * (std::ssize(maze.RouteFrom(maze.Start())) - 1);
    return {TimeMark(6 * bots + Milliseconds(4000)), TimeMark(3 * bots + Milliseconds(2000))};
}

bool HasGems(const Level& level)
{
    return !level.board.Find(kGem).empty();
}

Message GemsLeft(const Game& game)
{
    const std::size_t left = game.As<MazeGame>().GemsLeft();
    return game.IsOver() && left > 0 ? Message(Plural("%s gem left", "%s gems left"), left) : Message();
}

/// A maze without gems has a second time in their place.
StarGoals MazeGoals(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = TimesFor(level);
    return {{{Message("Reach the flag")},
             HasGems(level) ? StarGoal{Message("Bring every gem"), GemsLeft} : TimeGoal(second),
             TimeGoal(third)}};
}

std::vector<EarnedStars> JudgeMaze(const GameType& type, const PastGame& game)
{
    for (int version = type.history.newest;
         type.history.Has(version) && game.table.kind == TableId::Kind::Level; --version)
    {
        const std::optional<std::size_t> index = type.IndexIn(version, game.table.subject);
        const std::optional<std::size_t> today =
            index ? type.history.PlaceToday(version, *index) : std::nullopt;
        if (!index || !today)
            continue;
        const Level& level = type.ShippedLevels(version)[*index];
        const auto [second, third] = TimesFor(level);
        const Milliseconds time(game.values.ms);
        return {{*today, FirstStarAnd(HasGems(level) ? game.replayed().As<MazeGame>().GemsLeft() == 0
                                                     : time <= second,
                                      time <= third)}};
    }
    return {};
}
}

StarRules MazeStars()
{
    return {MazeGoals, JudgeMaze};
}
}

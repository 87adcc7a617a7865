#include "games/snake/snake_type.h"

#include "games/snake/desert.h"
#include "games/snake/snake_bot.h"
#include "games/snake/snake_stars.h"

namespace snake
{
namespace
{
std::vector<Landmarks> StartOf(const Level& level)
{
    return {{"Start", {{FineCentre(CentreOf(level.board), level.board.GetSize())}}}};
}

std::vector<ScoreTable> Tables(const GameType& /*type*/)
{
    const OptionType speeds = SnakeSpeeds();
    std::vector<ScoreTable> tables(speeds.values.size());
    std::ranges::transform(speeds.values, tables.begin(), [&](const OptionValue& speed) {
        return SpeedTable({{speeds.key, speed.key}});
    });
    return tables;
}
}

const GameType& SnakeType()
{
    static const GameType type{
        .id = "snake",
        .title = "Snake",
        .summary = "Feed a growing rattlesnake among desert rocks.",
        .syntax = {.symbols = ".#"},
        .check = CheckDesert,
        .generate = GenerateDesert,
        .sizes = {{20, 14}, {28, 20}},
        .editing = Editing{.tools = {{kSand, "Sand"}, {kRock, "Rock"}}, .landmarks = StartOf},
        .options = {SnakeSpeeds()},
        .start = StartGame<SnakeGame>,
        .bots = {{"best", MakeBot<SnakeBot>}},
        .scores = {.columns = {PointsColumn("score", "Food"), SecondsColumn()},
                   .headline = {"%s mouse", "%s mice"},
                   .howToEnter = "Play a game at this speed to its end."},
        .tables = Tables,
        .stars = SnakeStars(),
    };
    return type;
}
}

#include "games/maze/maze_type.h"

#include "games/maze/maze_bot.h"
#include "games/maze/mouse/mouse_type.h"
#include "games/maze/passage.h"

namespace maze
{
namespace
{
/// A hand that touches no wall goes far less than 25 cells a second.
Milliseconds LeastHumanTime(const Level& level, const ScoreValues& /*values*/)
{
    const Maze maze(level);
    return Milliseconds(40) * maze.StepsToGoal()[maze.Start()];
}

std::vector<ScoreTable> Tables(const GameType& type)
{
    std::vector<ScoreTable> tables = TablesOfShippedLevels(type);
    for (const Size size : type.sizes)
        tables.push_back(GeneratedTable(size));
    return tables;
}
}

const GameType& MazeType()
{
    static const GameType type{
        .id = "maze",
        .title = Phrase("Maze"),
        .summary = Phrase("Drag the circle to the flag without touching a wall."),
        .history = MazeHistory(),
        .syntax = MazeSyntax(),
        .extensions = {"txt", "csv", "num", "maz"},
        .readText = ReadMazeText,
        .binaryFormat = BinaryFormat{"maz", ReadBinaryMaze},
        .check = CheckMaze,
        .generate = FromSeedAndSize<GenerateMaze>,
        .sizes = {{10, 10}, {6, 6}, {15, 15}, {20, 20}},
        .editing = MazeEditing(),
        .verbs = {kDrag.Syntax()},
        .start = StartGame<MazeGame>,
        .bots = {{"best", MakeBot<MazeBot>},
                 {"collector",
                  []() -> std::unique_ptr<Bot> { return std::make_unique<MazeBot>(Errand::GemsAndFlag); }}},
        .forPrograms = &MouseType(),
        .scores = {.columns = {SecondsColumn()},
                   .headline = [](std::int64_t ms) { return Message("%s seconds", SecondsText(ms)); },
                   .howToEnter = Phrase("Reach the goal of this maze to set the first time.")},
        .tables = Tables,
        .leastHumanTime = LeastHumanTime,
        .stars = MazeStars(),
    };
    return type;
}
}

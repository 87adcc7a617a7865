#include "games/maze/mouse/mouse_type.h"

#include "games/maze/maze_type.h"
#include "games/maze/mouse/mms_protocol.h"
#include "games/maze/mouse/mouse_bot.h"

namespace maze
{
namespace
{
/// As in a real contest, which programs count on: the start opens only to the north, and the goal is a room.
Level GenerateForMice(Seed seed, Size size)
{
    RequireSize(size, 4);
    Level level = GenerateMaze(seed, size);
    Grid<char>& board = level.board;
    board[board.Find('G').front()] = ' ';
    const std::vector<Cell> goal = MiddleCells(size);
    for (const Cell cell : goal)
    {
        board[TextPlace(cell)] = 'G';
        for (const Direction side : kDirections)
            if (std::ranges::count(goal, cell + side) > 0)
                SetWall(board, cell, side, false);
    }
    if (const Cell start{0, size.height - 1}; !Maze(level).HasWall(start, Direction::Right))
    {
        SetWall(board, start, Direction::Right, true);
        SetWall(board, start, Direction::Up, false);
        SetWall(board, start + Direction::Up, Direction::Right, false);
        SetWall(board, start + Direction::Right, Direction::Up, false);
    }
    return level;
}

/// As in mms, any maze will do, even one in which the middle cannot be reached.
Verdict CheckForMice(const Level& level)
{
    const Maze wellFormed(level);
    return {};
}

Message MouseScoreText(std::int64_t hundredths)
{
    return Decimal(hundredths, 2);
}
}

const GameType& MouseType()
{
    static const GameType type{
        .id = "micromouse",
        .title = Phrase("Micromouse"),
        .syntax = MazeSyntax(),
        .extensions = {"txt", "csv", "num", "maz"},
        .readText = ReadMazeText,
        .binaryFormat = BinaryFormat{"maz", ReadBinaryMaze},
        .check = CheckForMice,
        .generate = FromSeedAndSize<GenerateForMice>,
        .sizes = {{16, 16}, {8, 8}, {32, 32}},
        .startsGenerated = true,
        .verbs = {kForward.Syntax(), kForwardHalf.Syntax(), kSpin.Syntax(), kBackToStart.Syntax(),
                  kRetire.Syntax()},
        .start = StartGame<MouseGame>,
        .bots = {{"best", MakeBot<FloodMouse>}},
        .protocol = MmsProtocol(),
        .scores = {.columns = {{"score", Phrase("Score"),
                                [](const ScoreValues& values) { return values.score; }, MouseScoreText}},
                   .headline =
                       [](std::int64_t score) {
                           return score == 100 * Tally::kScoreWithoutGoal
                                      ? Message("score 2000, which is for not reaching the middle")
                                      : Message("score %s", MouseScoreText(score));
                       }},
    };
    return type;
}
}

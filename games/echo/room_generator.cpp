#include "games/echo/room_generator.h"

#include "games/core/board/path_search.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
/// Three chambers from left to right, with a door between each two.
Grid<char> Sketch(Size size, Random& random)
{
    const std::array partitions{(size.width - 1) / 2 - random.Below(2), size.width - 3};
    Grid<char> board(size, '#');
    for (const Cell cell : size.Cells())
        if (cell.x > 0 && cell.y > 0 && cell.x < size.width - 1 && cell.y < size.height - 1 &&
            std::ranges::count(partitions, cell.x) == 0)
            board[cell] = random.Percent(14) ? '#' : '.';

    const auto place = [&](char symbol, int left, int right) {
        board[{random.Between(left, right), random.Between(1, size.height - 2)}] = symbol;
    };
    place('~', 1, partitions[0] - 1);
    place('@', 1, partitions[0] - 1);
    place('1', 1, partitions[0] - 1);
    place('A', partitions[0], partitions[0]);
    place('2', partitions[0] + 1, partitions[1] - 1);
    if (random.Percent(50))
        place('2', 1, partitions[0] - 1);
    place('B', partitions[1], partitions[1]);
    place('X', size.width - 2, size.width - 2);
    return board;
}

/// A quick test that spares the solver most hopeless sketches.
bool IsAllJoined(const Grid<char>& board)
{
    const std::vector<Cell> starts = board.Find('@');
    if (starts.empty() || board.Find('1').empty())
        return false;
    const Grid<int> steps =
        DistancesOver(board.GetSize(), starts.front(), [&](Cell cell) { return board[cell] != '#'; });
    return std::ranges::all_of(board.Cells(), [&](Cell cell) {
        return board[cell] == '#' || board[cell] == '.' || steps[cell] != kUnreachable;
    });
}
}

Level GenerateRoom(Seed seed, Size size)
{
    RequireSize(size, 5, 32);
    if (size.width < 9)
        throw InputError("a room must be at least 9 cells wide");
    Random random(seed);
    for (;;)
    {
        Level level{
            .name = "Wild Room",
            .properties = {{"echoes", "3"}, {"turns", std::to_string(3 * (size.width + size.height))}},
            .board = Sketch(size, random)};
        if (!IsAllJoined(level.board))
            continue;
        const RoomSolution solution = SolveRoom(Room(level), 3, 60 * static_cast<std::size_t>(size.Area()));
        const auto rewinds = std::ranges::count(solution.moves, Move::Rewind);
        if (rewinds < 2 || SolveRoom(Room(level), 0).end != SearchEnd::Impossible)
            continue;
        level.properties["echoes"] = std::to_string(rewinds);
        level.properties["par"] = std::to_string(std::ssize(solution.moves) - rewinds);
        level.properties["solution"] = MovesText(solution.moves);
        return level;
    }
}
}

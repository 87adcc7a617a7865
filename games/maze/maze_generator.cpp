// Endless new mazes.
#include "games/core/board/path_search.h"
#include "games/maze/maze.h"
#include "games/maze/maze_type.h"

namespace maze
{
Level GenerateMaze(Seed seed, Size size)
{
    RequireSize(size, 2);
    Random random(seed);
    Level level{.name = StoredText("Maze %s", seed), .board = WalledBoard(size)};
    const auto open = [&](Cell cell, Direction side) { SetWall(level.board, cell, side, false); };

    // Grown from a random cell, the tree branches near the start too.
    const std::vector<Cell> cells = size.Cells();
    GrowTree(Grid<bool>(size, true), random.Pick(cells), random, open);

    // A few loops give a choice of routes, and defeat following one wall.
    for (int loops = size.Area() / 40; loops > 0; --loops)
    {
        const Cell cell = random.Pick(cells);
        const Direction side = random.Pick(kDirections);
        if (size.Contains(cell + side))
            open(cell, side);
    }

    const Maze maze(level);
    level.board[TextPlace(maze.Start())] = 'S';
    level.board[TextPlace(maze.Goals().front())] = 'G';
    return level;
}
}

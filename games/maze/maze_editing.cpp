// Drawing a maze in the editor.
#include "games/maze/maze.h"
#include "games/maze/maze_type.h"

namespace maze
{
namespace
{
Grid<char> EmptyMaze(Size cells)
{
    Grid<char> board = WalledBoard(cells);
    for (const Cell cell : cells.Cells())
        for (const Direction side : {Direction::Right, Direction::Down})
            SetWall(board, cell, side, !cells.Contains(cell + side));
    return board;
}

void Paint(Grid<char>& board, Spot spot, const Tool& tool)
{
    const bool isWall = tool.kind == Tool::Kind::Edge;
    if (spot.side && (isWall || tool.symbol == ' '))
    {
        if (board.Contains(TextPlace(spot.cell + *spot.side)))  // the boundary stays
            SetWall(board, spot.cell, *spot.side, isWall);
    }
    else if (!isWall)
    {
        const Cell middle = TextPlace(spot.cell);
        board[middle + Direction::Left] = board[middle + Direction::Right] = ' ';
        board[middle] = tool.symbol;
    }
}

std::vector<Landmarks> MazeLandmarks(const Level& level)
{
    const Maze maze(level);
    Landmarks ends{Phrase("End")};
    for (const Cell goal : maze.Goals())
        ends.places.push_back({maze.Centre(goal)});
    Landmarks walls{Phrase("Walls")};
    for (const Wall& wall : maze.Walls())
        walls.places.push_back({wall.from, wall.to});
    return {{Phrase("Start"), {{maze.Centre(maze.Start())}}}, ends, walls};
}
}

Editing MazeEditing()
{
    using enum Tool::Kind;
    return {.tools = {{' ', Phrase("Erase")},
                      {'|', Phrase("Wall"), Edge},
                      {'S', Phrase("Start"), Single},
                      {'G', Phrase("Goal")},
                      {kGate, Phrase("Gate")},
                      {kPatrolAcross, Phrase("Patrol, across")},
                      {kPatrolUpDown, Phrase("Patrol, up and down")},
                      {kWindmill, Phrase("Windmill")},
                      {kGem, Phrase("Gem")},
                      {kKeys[0], Phrase("Round key"), Optional},
                      {kDoors[0], Phrase("Round door")},
                      {kKeys[1], Phrase("Square key"), Optional},
                      {kDoors[1], Phrase("Square door")},
                      {kKeys[2], Phrase("Pointed key"), Optional},
                      {kDoors[2], Phrase("Pointed door")}},
            .border = '|',
            .isRuledInUnits = true,
            .blank = EmptyMaze,
            .paint = Paint,
            .joins = [](const Grid<char>& board, Cell cell,
                        Direction side) { return board[TextPlace(cell, side)] == ' '; },
            .landmarks = MazeLandmarks};
}
}

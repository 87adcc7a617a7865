#include "games/maze/maze_bot.h"

namespace maze
{
std::vector<Command> MazeBot::Decide(const MazeGame& game)
{
    const Maze& maze = game.GetMaze();
    const FinePoint centre = game.Circle().centre;
    if (m_route.empty())
        m_route = maze.RouteFrom(maze.CellAt(centre));
    if (centre == maze.Centre(m_route.at(m_next)))
        ++m_next;

    // No roadblock reaches the line through the middle of the cells.
    const FinePoint target = maze.Centre(m_route.at(m_next));
    return {kDrag(Along(centre, target, maze.CellSize() / 10 + 1, Distance(centre, target)))};
}
}

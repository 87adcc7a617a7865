#include "games/maze/maze_bot.h"

namespace maze
{
std::vector<Command> MazeBot::AlongPassage(const MazeGame& game)
{
    const Maze& maze = game.GetMaze();
    if (game.Ticks() == 0)
        m_route = FindPassage(maze, game.GetMovers(), game.GetLoot(), m_errand).cells;
    const auto step = static_cast<std::size_t>(game.Ticks() / kTicksPerCell);
    if (step + 1 >= m_route.size() || m_route[step] == m_route[step + 1])
        return {};
    return {kDrag(Along(maze.Centre(m_route[step]), maze.Centre(m_route[step + 1]),
                        game.Ticks() % kTicksPerCell + 1, kTicksPerCell))};
}

std::vector<Command> MazeBot::Decide(const MazeGame& game)
{
    if (!game.GetMovers().IsEmpty() || game.GetLoot().HasDoors() || m_errand == Errand::GemsAndFlag)
        return AlongPassage(game);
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

#include "games/maze/maze_ghost.h"

#include "games/core/replay/replay_player.h"
#include "games/maze/maze_game.h"

namespace maze
{
std::vector<FinePoint> GhostPath(const Replay& replay, const Level& maze)
{
    if (replay.setup.levels.empty() || replay.setup.levels.front().board != maze.board)
        return {};
    ReplayPlayer player(replay);
    const auto centre = [&] { return dynamic_cast<const MazeGame&>(player.GetGame()).Circle().centre; };
    std::vector<FinePoint> path{centre()};
    while (!player.IsAtEnd())
    {
        player.Tick();
        path.push_back(centre());
    }
    return path;
}
}

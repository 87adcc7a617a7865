// The path of a recorded run, for a ghost to follow.
#include "games/core/replay/timeline.h"
#include "games/maze/maze_game.h"

namespace maze
{
std::vector<FinePoint> GhostPath(const Replay& replay, const Level& maze)
{
    if (replay.setup.levels.empty() || replay.setup.levels.front().board != maze.board)
        return {};
    std::vector<FinePoint> path;
    for (Playhead playhead(replay);; playhead.Advance())
    {
        path.push_back(playhead.GetGame().As<MazeGame>().Circle().centre);
        if (playhead.IsAtEnd())
        {
            RequireRecordedResult(replay, playhead.GetGame());
            return path;
        }
    }
}
}

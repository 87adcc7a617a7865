// The path of a recorded run, for a ghost to follow.
#pragma once

#include "games/core/replay/replay.h"

namespace maze
{
/// The circle's centre at each tick; empty if the replay is of another maze.
std::vector<FinePoint> GhostPath(const Replay& replay, const Level& maze);
}

// The versions of the Maze's rules.
#include "games/maze/maze_type.h"

namespace maze
{
SharedRules RulesOf(int /*version*/)
{
    return {{"maze/01-first-steps.txt",     "maze/02-switchbacks.txt", "maze/03-snail-shell.txt",
             "maze/04-fine-tooth-comb.txt", "maze/05-open-house.txt",  "maze/06-grand-staircase.txt",
             "maze/07-ripples.txt",         "maze/08-sweetheart.txt",  "maze/09-windmill.txt",
             "maze/10-three-promises.txt",  "maze/11-hourglass.txt",   "maze/12-basket-weave.txt",
             "maze/13-nine-eddies.txt",     "maze/14-the-citadel.txt", "maze/15-canal-locks.txt",
             "maze/16-sentry-duty.txt",     "maze/17-crosstown.txt",   "maze/18-clockwork.txt",
             "maze/19-waterfalls.txt",      "maze/20-the-vault.txt"}};
}

RulesHistory MazeHistory()
{
    return {.newest = 1, .rulesOf = RulesOf};
}
}

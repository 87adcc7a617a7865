// The versions of the Maze's rules.
#include "games/maze/maze_type.h"

namespace maze
{
Rules RulesOf(int version)
{
    Rules rules{
        {.levels = {"maze/01-first-steps.txt",     "maze/02-switchbacks.txt",     "maze/03-canal-locks.txt",
                    "maze/04-sentry-duty.txt",     "maze/05-open-house.txt",      "maze/06-snail-shell.txt",
                    "maze/07-windmill.txt",        "maze/08-fine-tooth-comb.txt", "maze/09-crosstown.txt",
                    "maze/10-sweetheart.txt",      "maze/11-three-promises.txt",  "maze/12-waterfalls.txt",
                    "maze/13-ripples.txt",         "maze/14-hourglass.txt",       "maze/15-clockwork.txt",
                    "maze/16-grand-staircase.txt", "maze/17-basket-weave.txt",    "maze/18-nine-eddies.txt",
                    "maze/19-the-vault.txt",       "maze/20-the-citadel.txt"}}};
    if (version < 2)  // its mazes have no keys or gems, and the first fourteen are still
    {
        rules.levels = {"maze/01-first-steps.txt",           "retired/maze/1/02-switchbacks.txt",
                        "retired/maze/1/03-snail-shell.txt", "retired/maze/1/04-fine-tooth-comb.txt",
                        "retired/maze/1/05-open-house.txt",  "retired/maze/1/06-grand-staircase.txt",
                        "retired/maze/1/07-ripples.txt",     "retired/maze/1/08-sweetheart.txt",
                        "retired/maze/1/09-windmill.txt",    "retired/maze/1/10-three-promises.txt",
                        "retired/maze/1/11-hourglass.txt",   "retired/maze/1/12-basket-weave.txt",
                        "retired/maze/1/13-nine-eddies.txt", "retired/maze/1/14-the-citadel.txt",
                        "retired/maze/1/15-canal-locks.txt", "retired/maze/1/16-sentry-duty.txt",
                        "retired/maze/1/17-crosstown.txt",   "retired/maze/1/18-clockwork.txt",
                        "retired/maze/1/19-waterfalls.txt",  "retired/maze/1/20-the-vault.txt"};
        rules.hasDiagonals = false;
    }
    return rules;
}

RulesHistory MazeHistory()
{
    // A drag could always go aslant, so times compare.
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = [](const TableId&, int) { return 1; }};
}
}

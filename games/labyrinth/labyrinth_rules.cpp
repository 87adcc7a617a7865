// The versions of Labyrinth's rules.
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
SharedRules RulesOf(int version)
{
    if (version < 2)  // it has four levels, with nothing in them
        return {{"labyrinth/01-the-cloister.txt", "retired/labyrinth/1/02-dragons-mask.txt",
                 "retired/labyrinth/1/03-long-galleries.txt", "retired/labyrinth/1/04-the-coiled-lair.txt"}};
    return {{"labyrinth/hunt-01-sleeping-dragon.txt", "labyrinth/hunt-02-round-the-corner.txt",
             "labyrinth/hunt-03-the-alcoves.txt", "labyrinth/01-the-cloister.txt",
             "labyrinth/hunt-05-the-boneyard.txt", "labyrinth/02-dragons-mask.txt",
             "labyrinth/hunt-07-the-cisterns.txt", "labyrinth/hunt-08-the-treasury.txt",
             "labyrinth/hunt-09-two-wings.txt", "labyrinth/03-long-galleries.txt",
             "labyrinth/hunt-11-the-deep.txt", "labyrinth/04-the-coiled-lair.txt"}};
}

RulesHistory LabyrinthHistory()
{
    // Only the list of levels has changed.
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = [](const TableId&, int) { return 1; }};
}
}

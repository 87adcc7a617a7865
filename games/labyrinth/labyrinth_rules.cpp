// The versions of Labyrinth's rules.
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
SharedRules RulesOf(int version)
{
    if (version < 2)  // it has four levels, with nothing in them
        return {{"labyrinth/04-the-cloister.txt", "retired/labyrinth/1/02-dragons-mask.txt",
                 "retired/labyrinth/1/03-long-galleries.txt", "retired/labyrinth/1/04-the-coiled-lair.txt"}};
    return {{"labyrinth/01-sleeping-dragon.txt", "labyrinth/02-round-the-corner.txt",
             "labyrinth/03-the-alcoves.txt", "labyrinth/04-the-cloister.txt", "labyrinth/05-the-boneyard.txt",
             "labyrinth/06-dragons-mask.txt", "labyrinth/07-the-cisterns.txt",
             "labyrinth/08-the-treasury.txt", "labyrinth/09-two-wings.txt", "labyrinth/10-long-galleries.txt",
             "labyrinth/11-the-deep.txt", "labyrinth/12-the-coiled-lair.txt"}};
}

RulesHistory LabyrinthHistory()
{
    // Only the list of levels has changed.
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = [](const TableId&, int) { return 1; }};
}
}

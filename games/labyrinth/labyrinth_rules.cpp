// The versions of Labyrinth's rules.
#include "games/labyrinth/labyrinth_type.h"

namespace labyrinth
{
SharedRules RulesOf(int /*version*/)
{
    return {{"labyrinth/01-the-cloister.txt", "labyrinth/02-dragons-mask.txt",
             "labyrinth/03-long-galleries.txt", "labyrinth/04-the-coiled-lair.txt"}};
}

RulesHistory LabyrinthHistory()
{
    return {.newest = 1, .rulesOf = RulesOf};
}
}

// The versions of Snake's rules.
#include "games/snake/snake_type.h"

namespace snake
{
SharedRules RulesOf(int /*version*/)
{
    return {{"snake/01-open-sand.txt", "snake/02-four-cairns.txt", "snake/03-oasis.txt",
             "snake/04-dune-ridges.txt", "snake/05-ruined-temple.txt", "snake/06-pillar-field.txt",
             "snake/07-scarab.txt", "snake/08-slot-canyons.txt", "snake/09-pharaohs-tomb.txt",
             "snake/10-sidewinder.txt"}};
}

RulesHistory SnakeHistory()
{
    return {.newest = 1, .rulesOf = RulesOf};
}
}

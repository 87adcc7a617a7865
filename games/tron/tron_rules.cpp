// The versions of Tron's rules.
#include "games/tron/tron_type.h"

namespace tron
{
SharedRules RulesOf(int /*version*/)
{
    return {{"tron/01-open-grid.txt", "tron/02-four-pylons.txt", "tron/03-velodrome.txt",
             "tron/04-the-net.txt", "tron/05-diamond-vault.txt", "tron/06-starfield.txt",
             "tron/07-chevrons.txt", "tron/08-six-rooms.txt", "tron/09-event-horizon.txt",
             "tron/10-zipper.txt"}};
}

RulesHistory TronHistory()
{
    return {.newest = 1, .rulesOf = RulesOf};
}
}

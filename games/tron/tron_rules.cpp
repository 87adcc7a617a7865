#include "games/tron/tron_rules.h"

#include "games/tron/tron_type.h"

namespace tron
{
Rules RulesOf(int version)
{
    Rules rules{{.levels = {"tron/01-open-grid.txt", "tron/02-four-pylons.txt", "tron/03-velodrome.txt",
                            "tron/04-the-net.txt", "tron/05-diamond-vault.txt", "tron/06-starfield.txt",
                            "tron/07-chevrons.txt", "tron/08-six-rooms.txt", "tron/09-event-horizon.txt",
                            "tron/10-zipper.txt"}}};
    if (version < 2)  // its riders only turn
        rules.hasBoost = false;
    if (version < 2)  // its rounds go on to the last crash
        rules.settlesByRoom = false;
    if (version < 2)  // its three computers make no mistakes
        rules.hasLadder = false;
    return rules;
}

RulesHistory TronHistory()
{
    return {.newest = 2, .rulesOf = RulesOf};
}
}

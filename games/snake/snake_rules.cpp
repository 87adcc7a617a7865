// The versions of Snake's rules.
#include "games/snake/snake_type.h"

namespace snake
{
Rules RulesOf(int version)
{
    Rules rules{{.levels = {"snake/01-open-sand.txt", "snake/02-four-cairns.txt", "snake/03-oasis.txt",
                            "snake/04-dune-ridges.txt", "snake/05-ruined-temple.txt",
                            "snake/06-pillar-field.txt", "snake/07-scarab.txt", "snake/08-slot-canyons.txt",
                            "snake/09-pharaohs-tomb.txt", "snake/10-sidewinder.txt"}}};
    if (version < 2)  // its Journey has one food, slow growth, no chains and no rival
    {
        rules.levels = {"retired/snake/1/01-open-sand.txt",     "retired/snake/1/02-four-cairns.txt",
                        "retired/snake/1/03-oasis.txt",         "retired/snake/1/04-dune-ridges.txt",
                        "retired/snake/1/05-ruined-temple.txt", "retired/snake/1/06-pillar-field.txt",
                        "retired/snake/1/07-scarab.txt",        "retired/snake/1/08-slot-canyons.txt",
                        "retired/snake/1/09-pharaohs-tomb.txt", "retired/snake/1/10-sidewinder.txt"};
        rules.firstQuota = 8;
        rules.quotaGain = 1;
        rules.largestQuota = 20;
        rules.fillPercent = 25;
        rules.paceGain = 3;
        rules.shortestTick = 55;
        rules.growth = 1;
        rules.foods = 1;
        rules.chainSteps = 0;
        rules.wildsHavePieces = false;
        rules.mealsForCrash = 0;
        rules.knowsCopies = false;
    }
    return rules;
}

RulesHistory SnakeHistory()
{
    // Classic, which the Daily Challenge plays too, is as it was.
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = [](const TableId& table, int version) {
                return table.variant.starts_with("speed:") || table.kind == TableId::Kind::Daily ? 1
                                                                                                 : version;
            }};
}
}

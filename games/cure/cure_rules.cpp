#include "games/cure/cure_rules.h"

#include "games/cure/cure_type.h"
#include "games/cure/model/ranking.h"

namespace cure
{
Rules RulesOf(int version)
{
    Rules rules{{.levels = {"cure/world.geojson"}}};
    if (version < 2)  // its teams start in the richest countries, even where nobody lives
        rules.basesNeedPeople = false;
    if (version < 2)  // its Classic is as fierce on any map as on the world
        rules.classicFitsMap = false;
    if (version < 2)  // its Response ends on day 270, however many are ill
        rules.responseIsRace = false;
    return rules;
}

RulesHistory CureHistory()
{
    // On the world, Classic has never changed.
    const auto unchangedSince = [](const TableId& table, int version) {
        return table.variant == kResponseVariant || table.kind == TableId::Kind::Level ? version : 1;
    };
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = unchangedSince};
}
}

#include "games/echo/echo_rules.h"

#include "games/echo/echo_type.h"

namespace echo
{
Rules RulesOf(int version)
{
    Rules rules{
        {.levels = {
             "echo/01-hold-the-door.txt",  "echo/02-threes-company.txt",   "echo/03-double-shift.txt",
             "echo/04-dead-weight.txt",    "echo/05-after-you.txt",        "echo/06-leapfrog.txt",
             "echo/07-thin-ice.txt",       "echo/08-caterpillar.txt",      "echo/09-mind-the-gap.txt",
             "echo/10-rush-hour.txt",      "echo/11-special-delivery.txt", "echo/12-broom-cupboard.txt",
             "echo/13-wrong-corridor.txt", "echo/14-road-works.txt",       "echo/15-pull-the-rug.txt",
             "echo/16-doorman.txt",        "echo/17-head-start.txt",       "echo/18-seat-taken.txt",
             "echo/19-dry-run.txt",        "echo/20-doorstop.txt",         "echo/21-no-entry.txt",
             "echo/22-errands.txt",        "echo/23-sabotage.txt",         "echo/24-backstop.txt",
             "echo/25-burnt-bridge.txt",   "echo/26-ratchet.txt",          "echo/27-understudy.txt",
             "echo/28-clockwork.txt"}}};
    if (version < 2)  // its generator is in echo_old.cpp
        rules.roomsNeedAnIdea = false;
    return rules;
}

RulesHistory EchoHistory()
{
    // A room's table goes by its content, so only the Daily Challenge's has changed.
    const auto unchangedSince = [](const TableId& table, int version) {
        return table.kind == TableId::Kind::Level ? 1 : version;
    };
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = unchangedSince};
}
}

// The versions of Yogi Bear's rules.
#include "games/yogi/yogi_type.h"

namespace yogi
{
Rules RulesOf(int version)
{
    Rules rules{{.levels = {"yogi/01-first-picnic.txt",    "yogi/02-hide-and-seek.txt",
                            "yogi/03-mountain-passes.txt", "yogi/04-crossroads.txt",
                            "yogi/05-forty-winks.txt",     "yogi/06-the-orchard.txt",
                            "yogi/07-four-campsites.txt",  "yogi/08-round-the-mountain.txt",
                            "yogi/09-the-ferry.txt",       "yogi/10-lay-bys.txt",
                            "yogi/11-siesta-islands.txt",  "yogi/12-search-party.txt",
                            "yogi/13-the-wave.txt",        "yogi/14-fun-run.txt",
                            "yogi/15-slot-canyon.txt",     "yogi/16-clockwork.txt",
                            "yogi/17-the-fishbone.txt",    "yogi/18-horseshoe-bend.txt",
                            "yogi/19-the-long-coil.txt",   "yogi/20-ranger-headquarters.txt",
                            "yogi/21-sleepy-slalom.txt",   "yogi/22-the-arrowhead.txt",
                            "yogi/23-the-snowman.txt",     "yogi/24-winter-fortress.txt"}}};
    if (version < 2)  // it has no lookouts, and nobody falls into the water
    {
        rules.levels = {"retired/yogi/1/01-first-picnic.txt",
                        "retired/yogi/1/02-crossroads.txt",
                        "retired/yogi/1/03-the-orchard.txt",
                        "retired/yogi/1/04-round-the-mountain.txt",
                        "retired/yogi/1/05-mountain-passes.txt",
                        "retired/yogi/1/06-lay-bys.txt",
                        "retired/yogi/1/07-four-campsites.txt",
                        "retired/yogi/1/08-clockwork.txt",
                        "retired/yogi/1/09-search-party.txt",
                        "retired/yogi/1/10-the-wave.txt",
                        "retired/yogi/1/11-ranger-headquarters.txt",
                        "retired/yogi/1/12-the-long-coil.txt",
                        "retired/yogi/1/13-hide-and-seek.txt",
                        "retired/yogi/1/14-forty-winks.txt",
                        "retired/yogi/1/15-fun-run.txt",
                        "retired/yogi/1/16-the-ferry.txt",
                        "retired/yogi/1/17-slot-canyon.txt",
                        "retired/yogi/1/18-siesta-islands.txt",
                        "retired/yogi/1/19-horseshoe-bend.txt",
                        "retired/yogi/1/20-the-arrowhead.txt",
                        "retired/yogi/1/21-the-snowman.txt",
                        "retired/yogi/1/22-sleepy-slalom.txt",
                        "retired/yogi/1/23-the-fishbone.txt",
                        "retired/yogi/1/24-winter-fortress.txt"};
        rules.raftsCanBeMissed = false;
        rules.generatesLookouts = false;
    }
    return rules;
}

RulesHistory YogiHistory()
{
    // A park's best times are set in the same way under both.
    return {.newest = 2, .rulesOf = RulesOf, .unchangedSince = [](const TableId& table, int version) {
                return table.kind == TableId::Kind::Level ? 1 : version;
            }};
}
}

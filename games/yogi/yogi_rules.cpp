// The versions of Yogi Bear's rules.
#include "games/yogi/yogi_type.h"

namespace yogi
{
SharedRules RulesOf(int /*version*/)
{
    return {
        {"yogi/01-first-picnic.txt",       "yogi/02-crossroads.txt",          "yogi/03-the-orchard.txt",
         "yogi/04-round-the-mountain.txt", "yogi/05-mountain-passes.txt",     "yogi/06-lay-bys.txt",
         "yogi/07-four-campsites.txt",     "yogi/08-clockwork.txt",           "yogi/09-search-party.txt",
         "yogi/10-the-wave.txt",           "yogi/11-ranger-headquarters.txt", "yogi/12-the-long-coil.txt",
         "yogi/13-hide-and-seek.txt",      "yogi/14-forty-winks.txt",         "yogi/15-fun-run.txt",
         "yogi/16-the-ferry.txt",          "yogi/17-slot-canyon.txt",         "yogi/18-siesta-islands.txt",
         "yogi/19-horseshoe-bend.txt",     "yogi/20-the-arrowhead.txt",       "yogi/21-the-snowman.txt",
         "yogi/22-sleepy-slalom.txt",      "yogi/23-the-fishbone.txt",        "yogi/24-winter-fortress.txt"}};
}

RulesHistory YogiHistory()
{
    return {.newest = 1, .rulesOf = RulesOf};
}
}

#include "games/cure/cure_type.h"

#include "games/cure/cure_bots.h"
#include "games/cure/cure_game.h"
#include "games/cure/cure_stars.h"
#include "games/cure/ranking.h"
#include "games/cure/world_builder.h"

namespace cure
{
const GameType& CureType()
{
    static const GameType type{
        .id = "cure",
        .title = "Cure",
        .summary = "Stop a pandemic on the real world map.",
        .ownFormat = OwnFormat{kLargestMapInMiB},
        .extensions = {"geojson", "topojson", "json"},
        .readText = ReadMapLevel,
        .check = [](const Level&) { return Verdict{}; },  // any map that can be read can be played
        .options = {DifficultyOption()},
        .verbs = {kBuy.Syntax()},
        .start = StartGame<CureGame>,
        .bots = CureBots(),
        .scores = RankingLayout(),
        .tables = [](const GameType&) { return std::vector{RankingTable()}; },
        .stars = CureStars(),
    };
    return type;
}
}

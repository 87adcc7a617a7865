#include "games/cure/cure_type.h"

#include "games/cure/classic/classic_game.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/ranking.h"
#include "games/cure/race/race_game.h"

namespace cure
{
namespace
{
std::unique_ptr<Game> StartCure(Setup setup)
{
    if (!IsResponse(setup.options))
        return StartGame<ClassicGame>(std::move(setup));
    const auto start =
        RulesOf(setup.rulesVersion).responseIsRace ? StartGame<RaceGame> : StartGame<ResponseGame>;
    return start(std::move(setup));
}
}

const GameType& CureType()
{
    static const GameType type{
        .id = "cure",
        .title = Phrase("Cure"),
        .summary = Phrase("Stop a pandemic on the real world map."),
        .history = CureHistory(),
        .ownFormat = OwnFormat{kLargestMapInMiB},
        .extensions = {"geojson", "topojson", "json"},
        .readText = ReadMapLevel,
        .check = [](const Level&) { return Verdict{}; },  // any map that can be read can be played
        .options = {DifficultyOption(), ModeOption()},
        .verbs = {kBuy.Syntax(), kSend.Syntax(), kLock.Syntax(), kUnlock.Syntax(), kClose.Syntax(),
                  kOpen.Syntax(), kLab.Syntax(), kAnswer.Syntax()},
        .start = StartCure,
        .bots = CureBots(),
        .scores = RankingLayout(),
        .tables =
            [](const GameType&) {
                return std::vector{ClassicRanking(), ResponseRanking()};
            },
        .stars = CureStars(),
        .advice = {"forecast"},
    };
    return type;
}

OptionType ModeOption()
{
    return {.key = "mode",
            .title = Phrase("Mode"),
            .values = {{"classic", Phrase("Classic")}, {"response", Phrase("Response")}},
            .defaultValue = "classic",
            .windowDefault = "response"};
}

bool IsResponse(const Options& options)
{
    const auto mode = options.find(ModeOption().key);
    return mode != options.end() && mode->second == "response";
}
}

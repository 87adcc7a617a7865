#include "games/cure/cure_type.h"

#include "games/cure/cure_bots.h"
#include "games/cure/cure_game.h"
#include "games/cure/world_builder.h"

namespace cure
{
namespace
{
std::string DifficultyText(std::int64_t index)
{
    const OptionType option = DifficultyOption();
    return index >= 0 && index < std::ssize(option.values)
               ? option.values[static_cast<std::size_t>(index)].title
               : "?";
}

ScoreLayout Ranking()
{
    ScoreColumn difficulty = DetailColumn<2>("difficulty", "Difficulty");
    difficulty.text = DifficultyText;
    return {.columns = {DetailColumn<0>("rating", "Rating"), PointsColumn("score", "Score"),
                        DetailColumn<1>("days", "Days"), difficulty},
            .howToEnter = "Play a game to its end, won or lost."};
}
}

const GameType& CureType()
{
    static const GameType type{
        .id = "cure",
        .title = "Cure",
        .summary = "Stop a pandemic on the real world map.",
        .ownFormat = OwnFormat{"geojson", kLargestMapInMiB, ReadMapLevel},
        .check = [](const Level&) { return Verdict{}; },  // any map that can be read can be played
        .options = {DifficultyOption()},
        .verbs = {kBuy.Syntax()},
        .start = StartGame<CureGame>,
        .bots = CureBots(),
        .scores = Ranking(),
        .tables = [](const GameType&) { return std::vector{RankingTable()}; },
    };
    return type;
}
}

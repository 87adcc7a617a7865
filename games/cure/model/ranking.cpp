#include "games/cure/model/ranking.h"

#include "games/core/support/text.h"
#include "games/cure/model/difficulty.h"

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
}

std::int64_t Rating(std::int64_t score, std::int64_t days, int weightInPercent)
{
    return score * weightInPercent * 10 / (1000 + days);
}

Outcome OutcomeIn(const ScoreValues& values)
{
    const std::int64_t packed = values.details[2];
    return {packed % 10, packed / 10 % 10 == 1, packed / 100};
}

ScoreTable ResponseRanking()
{
    return {"response", "Response ranking"};
}

ScoreTable ClassicRanking()
{
    return {"ranking", "Ranking"};
}

ScoreLayout RankingLayout()
{
    const ScoreColumn difficulty{"difficulty", "Difficulty",
                                 [](const ScoreValues& values) { return OutcomeIn(values).difficulty; },
                                 DifficultyText};
    const ScoreColumn result{
        .key = "won",
        .title = "Result",
        .value = [](const ScoreValues& values) { return std::int64_t{OutcomeIn(values).isWon ? 1 : 0}; },
        .text = [](std::int64_t won) { return std::string(won == 1 ? "Won" : "Lost"); },
        .followsDateInCsv = true};
    const ScoreColumn neverIll{.key = "never_ill",
                               .title = "Never ill",
                               .value = [](const ScoreValues& values) { return OutcomeIn(values).neverIll; },
                               .text = [](std::int64_t share) { return DecimalText(share / 10, 1) + "%"; },
                               .followsDateInCsv = true};
    return {.columns = {DetailColumn<0>("rating", "Rating"), PointsColumn("score", "Score"),
                        DetailColumn<1>("days", "Days"), difficulty, result, neverIll},
            .headline = {"Rating %s"},
            .howToEnter = "Play a game to its end. Any win ranks above any loss."};
}
}

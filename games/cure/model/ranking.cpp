#include "games/cure/model/ranking.h"

#include "games/core/game.h"
#include "games/cure/model/difficulty.h"

namespace cure
{
namespace
{
constexpr std::string_view kResponseSuffix = ":response";

Message ResponseTitle(const std::string& map)
{
    return Message("%s (Response)", map);
}

Message RankingTitle(const ScoreTable& table)
{
    return table.key.ends_with(kResponseSuffix)
               ? ResponseTitle(table.title.substr(0, table.title.rfind(" (")))
               : FromStored(table.title);
}

Message DifficultyText(std::int64_t index)
{
    const OptionType option = DifficultyOption();
    return index >= 0 && index < std::ssize(option.values)
               ? option.values[static_cast<std::size_t>(index)].title
               : Verbatim("?");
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
    return {"response", StoredText("Response ranking")};
}

ScoreTable ResponseTableOf(const Level& map)
{
    const ScoreTable classic = TableOf(map);
    return {classic.key + std::string(kResponseSuffix), ResponseTitle(classic.title).English()};
}

ScoreTable ClassicRanking()
{
    return {"ranking", StoredText("Ranking")};
}

ScoreLayout RankingLayout()
{
    const ScoreColumn difficulty{"difficulty", Phrase("Difficulty"),
                                 [](const ScoreValues& values) { return OutcomeIn(values).difficulty; },
                                 DifficultyText};
    const ScoreColumn result{
        .key = "won",
        .title = Phrase("Result"),
        .value = [](const ScoreValues& values) { return std::int64_t{OutcomeIn(values).isWon ? 1 : 0}; },
        .text = [](std::int64_t won) { return won == 1 ? Message("Won") : Message("Lost"); }};
    const ScoreColumn neverIll{
        .key = "never_ill",
        .title = Phrase("Never ill"),
        .value = [](const ScoreValues& values) { return OutcomeIn(values).neverIll; },
        .text = [](std::int64_t share) { return Message("%s%%", Decimal(share / 10, 1)); }};
    return {.columns = {DetailColumn<0>("rating", Phrase("Rating")), PointsColumn("score", Phrase("Score")),
                        DetailColumn<1>("days", Phrase("Days")), difficulty, result, neverIll},
            .headline = [](std::int64_t rating) { return Message("Rating %s", rating); },
            .howToEnter = Phrase("Play a game to its end. Any win ranks above any loss."),
            .tableTitle = RankingTitle};
}
}

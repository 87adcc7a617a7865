#include "games/cure/model/ranking.h"

#include "games/cure/model/difficulty.h"

namespace cure
{
namespace
{
Message RankingTitle(const ScoreTable& table)
{
    if (table.id.kind == TableId::Kind::Level)
        return Message("%s (Response)", FromStored(table.levelName));
    return table.id.variant == kResponseVariant ? Message("Response ranking") : Message("Ranking");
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
    const auto [rating, days, packed] = values.details;
    return {rating, days, packed % 10, packed / 10 % 10 == 1, packed / 100};
}

ScoreTable ResponseRanking()
{
    return {{.variant = kResponseVariant}};
}

ScoreTable ClassicRanking()
{
    return {{.variant = "ranking"}};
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
    return {.columns = {NumberColumn("rating", Phrase("Rating"),
                                     [](const ScoreValues& values) { return OutcomeIn(values).rating; }),
                        PointsColumn("score", Phrase("Score")),
                        NumberColumn("days", Phrase("Days"),
                                     [](const ScoreValues& values) { return OutcomeIn(values).days; }),
                        difficulty, result, neverIll},
            .headline = [](std::int64_t rating) { return Message("Rating %s", rating); },
            .howToEnter = Phrase("Play a game to its end. Any win ranks above any loss."),
            .variantTitle = RankingTitle};
}
}

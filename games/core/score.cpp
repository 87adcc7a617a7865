#include "games/core/score.h"

#include "games/core/support/text.h"

namespace
{
/// The pieces of a date or a size, for a language that orders them its own way.
std::vector<std::string> PiecesOf(const TableId& id, std::string_view separator)
{
    std::vector<std::string> pieces = SplitWords(ReplaceAll(id.subject, separator, " "));
    pieces.resize(3);
    return pieces;
}
}

Message HeadlineText(const ScoreLayout& layout, const ScoreValues& values)
{
    const ScoreColumn& column = layout.columns.at(0);
    return (layout.headline == nullptr ? column.text : layout.headline)(column.value(values));
}

Message ResultText(const ScoreLayout& layout, const TableId& table, const ScoreValues& values)
{
    const bool isOneLevel = table.kind == TableId::Kind::Level || table.kind == TableId::Kind::Round;
    return layout.isTimedOnOneLevel && isOneLevel
               ? Message("%s in %s s", HeadlineText(layout, values), SecondsText(values.ms))
               : HeadlineText(layout, values);
}

Message PlainTitle(const ScoreLayout& layout, const ScoreTable& table)
{
    const auto& [id, level, contest] = table;
    if (id.kind == TableId::Kind::Round)
        return level.empty() ? Message("%s, round %s", contest, id.variant)
                             : Message("%s, round %s: %s", contest, id.variant, FromStored(level));
    if (const auto date = PiecesOf(id, "-"); id.kind == TableId::Kind::Daily)
        return Message("Daily Challenge %s-%s-%s", date[0], date[1], date[2]);
    if (const auto sides = PiecesOf(id, "x"); id.kind == TableId::Kind::Generated)
        return Message("Generated %s × %s", sides[0], sides[1]);
    if (id.variant.empty())
        return FromStored(level.empty() ? StoredText("Untitled") : level);
    if (id.variant == CampaignTable().id.variant)
        return Message("All levels");
    return layout.variantTitle == nullptr ? Verbatim(id.variant) : layout.variantTitle(table);
}

ScoreColumn NumberColumn(std::string key, Phrase title, std::int64_t (*value)(const ScoreValues&))
{
    return {std::move(key), title, value, [](std::int64_t number) { return Decimal(number); }};
}

ScoreColumn PointsColumn(std::string key, Phrase title)
{
    return NumberColumn(std::move(key), title, [](const ScoreValues& values) { return values.score; });
}

ScoreColumn SecondsColumn()
{
    return {"ms", Phrase("Seconds"), [](const ScoreValues& values) { return values.ms; }, SecondsText};
}

ScoreTable TableOf(const Level& level, std::string variant)
{
    return {{TableId::Kind::Level, level.ContentKey(), std::move(variant)},
            level.name.empty() ? StoredText("Untitled") : level.name};
}

ScoreTable CampaignTable()
{
    return {{.variant = "campaign"}};
}

ScoreTable GeneratedTable(Size size)
{
    return {{TableId::Kind::Generated, SizeText(size)}};
}

ScoreTable DailyTable(int date)
{
    const auto twoDigits = [](int number) { return std::to_string(100 + number % 100).substr(1); };
    return {{TableId::Kind::Daily,
             Join({std::to_string(date / 10'000), twoDigits(date / 100), twoDigits(date)}, "-")}};
}

ScoreTable RoundTable(const RoundMark& round, const Level& level)
{
    return {
        {TableId::Kind::Round, round.contestId, std::to_string(round.number)}, level.name, round.contestName};
}

bool IsRound(const ScoreTable& table)
{
    return table.id.kind == TableId::Kind::Round;
}

Message SecondsText(std::int64_t ms)
{
    return Decimal(ms / 10, 2);
}

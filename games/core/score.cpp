#include "games/core/score.h"

#include "games/core/support/text.h"

namespace
{
Message RoundTitle(const std::string& contest, const std::string& number, const std::string& level)
{
    return level.empty() ? Message("%s, round %s", contest, number)
                         : Message("%s, round %s: %s", contest, number, FromStored(level));
}

/// Takes apart what RoundTable stored.
Message RoundTitle(const ScoreTable& table)
{
    const std::string number = table.key.substr(table.key.rfind(':') + 1);
    const std::string middle = RoundTitle("", number, "").English();
    const std::string& title = table.title;
    if (const std::size_t at = title.rfind(middle + ": "); at != std::string::npos)
        return RoundTitle(title.substr(0, at), number, title.substr(at + middle.size() + 2));
    return title.ends_with(middle) ? RoundTitle(title.substr(0, title.size() - middle.size()), number, "")
                                   : Verbatim(title);
}
}

Message HeadlineText(const ScoreLayout& layout, const ScoreValues& values)
{
    const ScoreColumn& column = layout.columns.at(0);
    return (layout.headline == nullptr ? column.text : layout.headline)(column.value(values));
}

Message TitleOf(const ScoreLayout& layout, const ScoreTable& table)
{
    if (IsRound(table))
        return RoundTitle(table);
    return layout.tableTitle == nullptr ? FromStored(table.title) : layout.tableTitle(table);
}

ScoreColumn PointsColumn(std::string key, Phrase title)
{
    return {std::move(key), title, [](const ScoreValues& values) { return values.score; },
            [](std::int64_t points) { return Decimal(points); }};
}

ScoreColumn SecondsColumn()
{
    return {"ms", Phrase("Seconds"), [](const ScoreValues& values) { return values.ms; }, SecondsText};
}

ScoreTable DailyTable(int date)
{
    const auto twoDigits = [](int number) { return std::to_string(100 + number % 100).substr(1); };
    const std::string year = std::to_string(date / 10'000);
    const std::string month = twoDigits(date / 100);
    const std::string day = twoDigits(date);
    return {"daily:" + Join({year, month, day}, "-"),
            StoredText("Daily Challenge %s-%s-%s", year, month, day)};
}

bool IsDaily(const ScoreTable& table)
{
    return table.key.starts_with("daily:");
}

ScoreTable RoundTable(const RoundMark& round, const Level& level)
{
    const std::string number = std::to_string(round.number);
    return {"contest:" + round.contestId + ":" + number,
            RoundTitle(round.contestName, number, level.name).English()};
}

bool IsRound(const ScoreTable& table)
{
    return table.key.starts_with("contest:");
}

Message SecondsText(std::int64_t ms)
{
    return Decimal(ms / 10, 2);
}

#include "games/core/score.h"

#include "games/core/support/text.h"

namespace
{
std::string NumberText(std::int64_t value)
{
    return std::to_string(value);
}
}

std::string HeadlineText(const ScoreLayout& layout, const ScoreValues& values)
{
    const ScoreColumn& column = layout.columns.at(0);
    const std::string figure = column.text(column.value(values));
    return ReplaceAll(figure == "1" ? layout.headline.one : layout.headline.many, "%s", figure);
}

ScoreColumn PointsColumn(std::string key, std::string title)
{
    return {std::move(key), std::move(title), [](const ScoreValues& values) { return values.score; },
            NumberText};
}

ScoreColumn SecondsColumn()
{
    return {"ms", "Seconds", [](const ScoreValues& values) { return values.ms; }, SecondsText};
}

ScoreTable DailyTable(int date)
{
    const auto twoDigits = [](int number) { return std::to_string(100 + number % 100).substr(1); };
    const std::string day =
        std::to_string(date / 10'000) + "-" + twoDigits(date / 100) + "-" + twoDigits(date);
    return {"daily:" + day, "Daily Challenge " + day};
}

bool IsDaily(const ScoreTable& table)
{
    return table.key.starts_with("daily:");
}

ScoreTable RoundTable(const RoundMark& round, const Level& level)
{
    const std::string number = std::to_string(round.number);
    return {"contest:" + round.contestId + ":" + number,
            round.contestName + ", round " + number + (level.name.empty() ? "" : ": " + level.name)};
}

bool IsRound(const ScoreTable& table)
{
    return table.key.starts_with("contest:");
}

std::string SecondsText(std::int64_t ms)
{
    return DecimalText(ms / 10, 2);
}

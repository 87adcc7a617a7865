#include "games/snake/snake_options.h"

namespace snake
{
OptionType SnakeSpeeds()
{
    return {"difficulty",
            Phrase("Speed"),
            {{"easy", Phrase("Slow")}, {"normal", Phrase("Normal")}, {"hard", Phrase("Fast")}},
            "normal"};
}

OptionType SnakeModes()
{
    return {"mode",    Phrase("Mode"), {{"classic", Phrase("Classic")}, {"journey", Phrase("Journey")}},
            "classic", true,           "journey"};
}

bool IsJourney(const Options& options)
{
    return options.contains("mode") && options.at("mode") == "journey";
}

ScoreTable SpeedTable(const Options& options)
{
    constexpr std::array journeys{StoredText("Slow journey"), StoredText("Normal journey"),
                                  StoredText("Fast journey")};
    constexpr std::array classics{StoredText("Slow speed"), StoredText("Normal speed"),
                                  StoredText("Fast speed")};
    const std::size_t speed = SnakeSpeeds().IndexIn(options);
    const std::string key = SnakeSpeeds().values.at(speed).key;
    if (IsJourney(options))
        return {"journey:" + key, journeys.at(speed)};
    return {"speed:" + key, classics.at(speed)};
}

ScoreTable SpeedTable(const Options& options, const ScoreTable& desert)
{
    const ScoreTable speed = SpeedTable(options);
    return {desert.key + ":" + speed.key, desert.title + ", " + speed.title};
}

Message SpeedTableTitle(const ScoreTable& table)
{
    const std::size_t comma = table.title.rfind(", ");
    if (comma == std::string::npos)
        return FromStored(table.title);
    return Joined({FromStored(table.title.substr(0, comma)), FromStored(table.title.substr(comma + 2))},
                  ", ");
}
}

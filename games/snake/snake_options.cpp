// Snake's options, and the score tables that they select.
#include "games/snake/snake_type.h"
#include "games/snake/terrain.h"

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
    return {"mode",
            Phrase("Mode"),
            {{"classic", Phrase("Classic")}, {"journey", Phrase("Journey")}},
            "classic",
            "journey"};
}

OptionType SnakeRivals()
{
    return {"rival",
            Phrase("Rival"),
            {{"computer", Phrase("Computer")}, {"person", Phrase("A second person")}},
            "computer"};
}

bool IsRace(const Options& options)
{
    return IsJourney(options) && options.at("rival") == "person";
}

Level DesertAsPlayed(Level level, const Options& options)
{
    return IsJourney(options) ? std::move(level) : PlainDesert(std::move(level));
}

bool IsJourney(const Options& options)
{
    return options.contains("mode") && options.at("mode") == "journey";
}

std::vector<OptionValue> Variants()
{
    return {{"speed:easy", Phrase("Slow speed")},         {"speed:normal", Phrase("Normal speed")},
            {"speed:hard", Phrase("Fast speed")},         {"journey:easy", Phrase("Slow journey")},
            {"journey:normal", Phrase("Normal journey")}, {"journey:hard", Phrase("Fast journey")}};
}

std::string VariantOf(const Options& options)
{
    return Variants()
        .at(SnakeModes().IndexIn(options) * SnakeSpeeds().values.size() + SnakeSpeeds().IndexIn(options))
        .key;
}

Message VariantTitle(const ScoreTable& table)
{
    for (const auto& [key, title] : Variants())
        if (key == table.id.variant)
            return table.levelName.empty() ? title : Joined({FromStored(table.levelName), title}, ", ");
    return Verbatim(table.id.variant);
}
}

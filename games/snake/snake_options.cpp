#include "games/snake/snake_options.h"

namespace snake
{
OptionType SnakeSpeeds()
{
    return {"difficulty", "Speed", {{"easy", "Slow"}, {"normal", "Normal"}, {"hard", "Fast"}}, "normal"};
}

OptionType SnakeModes()
{
    return {"mode", "Mode", {{"classic", "Classic"}, {"journey", "Journey"}}, "classic", true, "journey"};
}

bool IsJourney(const Options& options)
{
    return options.contains("mode") && options.at("mode") == "journey";
}

ScoreTable SpeedTable(const Options& options)
{
    const OptionValue speed = SnakeSpeeds().values.at(SnakeSpeeds().IndexIn(options));
    if (IsJourney(options))
        return {"journey:" + speed.key, speed.title + " journey"};
    return {"speed:" + speed.key, speed.title + " speed"};
}
}

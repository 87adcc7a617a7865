#include "games/tron/tron_options.h"

namespace tron
{
namespace
{
OptionType RulesOption()
{
    return {"rules", "Rules", {{"arcade", "Arcade"}, {"classic", "Classic"}}, "arcade"};
}

OptionType SpeedOption()
{
    return {"speed", "Arcade speed", {{"slow", "Slow"}, {"normal", "Normal"}, {"fast", "Fast"}}, "normal"};
}

OptionType MatchOption()
{
    return {"match", "Match", {{"1", "One round"}, {"3", "First to 3"}, {"5", "First to 5"}}, "1", true};
}

OptionType ArenasOption()
{
    return {"arenas", "Each round", {{"same", "Same arena"}, {"new", "New arena"}}, "same", true};
}

OptionType RidersOption()
{
    return {"riders", "Riders", {{"2", "Two"}, {"3", "Three"}, {"4", "Four"}}, "2", true};
}
}

std::vector<OptionType> TronOptions()
{
    return {PilotOption(0), PilotOption(1), RulesOption(),  SpeedOption(), MatchOption(),
            ArenasOption(), RidersOption(), PilotOption(2), PilotOption(3)};
}

OptionType PilotOption(std::size_t rider)
{
    const std::string number = std::to_string(rider + 1);
    return {.key = rider == 1 ? "difficulty" : "rider" + number,
            .title = "Rider " + number,
            .values = {{"person", "Person"}, {"easy", "Easy"}, {"normal", "Normal"}, {"hard", "Champion"}},
            .defaultValue = "person",
            .isAdded = rider >= 2,
            .windowDefault = rider == 0 ? "" : "normal"};
}

Pilot PilotOf(const Options& options, std::size_t rider)
{
    return static_cast<Pilot>(PilotOption(rider).IndexIn(options));
}

std::size_t RiderCount(const Options& options)
{
    return 2 + RidersOption().IndexIn(options);
}

bool IsClassicIn(const Options& options)
{
    return RulesOption().IndexIn(options) == 1;
}

int RoundsToWin(const Options& options)
{
    return std::array{1, 3, 5}.at(MatchOption().IndexIn(options));
}

bool ChangesArena(const Options& options)
{
    return ArenasOption().IndexIn(options) == 1;
}

int StepMsIn(const Options& options)
{
    return IsClassicIn(options) ? 1000 : std::array{160, 110, 70}.at(SpeedOption().IndexIn(options));
}
}

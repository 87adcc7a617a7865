#include "games/tron/tron_options.h"

namespace tron
{
namespace
{
/// The order of a PilotOption's values, which game codes count on.
constexpr std::array kCodedPilots{Pilot::Person, Pilot::Moth, Pilot::Fox, Pilot::Champion,
                                  Pilot::Mole,   Pilot::Wasp, Pilot::Owl};

OptionType RulesOption()
{
    return {
        "rules", Phrase("Rules"), {{"arcade", Phrase("Arcade")}, {"classic", Phrase("Classic")}}, "arcade"};
}

OptionType SpeedOption()
{
    return {"speed",
            Phrase("Arcade speed"),
            {{"slow", Phrase("Slow")}, {"normal", Phrase("Normal")}, {"fast", Phrase("Fast")}},
            "normal"};
}

OptionType MatchOption()
{
    return {"match",
            Phrase("Match"),
            {{"1", Phrase("One round")}, {"3", Phrase("First to 3")}, {"5", Phrase("First to 5")}},
            "1"};
}

OptionType ArenasOption()
{
    return {"arenas",
            Phrase("Each round"),
            {{"same", Phrase("Same arena")}, {"new", Phrase("New arena")}},
            "same"};
}

OptionType RidersOption()
{
    return {"riders",
            Phrase("Riders"),
            {{"2", Phrase("Two")}, {"3", Phrase("Three")}, {"4", Phrase("Four")}},
            "2"};
}
}

std::vector<OptionType> TronOptions()
{
    return {PilotOption(0), PilotOption(1), RulesOption(),  SpeedOption(), MatchOption(),
            ArenasOption(), RidersOption(), PilotOption(2), PilotOption(3)};
}

OptionValue ValueOf(Pilot pilot)
{
    return std::array<OptionValue, kCodedPilots.size()>{{{"person", Phrase("Person")},
                                                         {"easy", Phrase("Moth")},
                                                         {"mole", Phrase("Mole")},
                                                         {"wasp", Phrase("Wasp")},
                                                         {"normal", Phrase("Fox")},
                                                         {"owl", Phrase("Owl")},
                                                         {"hard", Phrase("Champion")}}}
        .at(static_cast<std::size_t>(pilot));
}

OptionType PilotOption(std::size_t rider)
{
    std::vector<OptionValue> values(kCodedPilots.size());
    std::ranges::transform(kCodedPilots, values.begin(), ValueOf);
    const std::string number = std::to_string(rider + 1);
    return {
        .key = rider == 1 ? "difficulty" : "rider" + number,
        .title =
            std::array{Phrase("Rider 1"), Phrase("Rider 2"), Phrase("Rider 3"), Phrase("Rider 4")}.at(rider),
        .values = values,
        .defaultValue = "person",
        .windowDefault = rider == 0 ? "" : "easy"};
}

Pilot PilotOf(const Options& options, std::size_t rider)
{
    return kCodedPilots.at(PilotOption(rider).IndexIn(options));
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

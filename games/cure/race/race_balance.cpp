#include "games/cure/race/race_balance.h"

namespace cure
{
namespace
{
std::vector<Upgrade> RaceUpgrades()
{
    using enum Effect;
    return {
        {"team4", Phrase("Extra team"), "", 900, MoreTeams, 1},
        {"team5", Phrase("Second extra team"), "team4", 1500, MoreTeams, 1},
        {"airlift", Phrase("Airlift"), "", 600, TeamSpeed, 40},
        {"hospitals", Phrase("Field hospitals"), "", 700, TeamCapacity, 50},
        {"antivirals", Phrase("Antivirals"), "", 1000, Recovery, 15},
        {"labs", Phrase("Better laboratories"), "", 800, FasterResearch, 50},
        {"vaccine", Phrase("Vaccine"), "", 1200, Protection, 450},
        {"briefings", Phrase("Daily briefings"), "", 600, EasierOrders, 30},
        {"screening", Phrase("Airport screening"), "", 500, AirScreening, 50},
        {"ports", Phrase("Port inspections"), "", 500, CargoScreening, 50},
        {"checkpoints", Phrase("Border checks"), "", 500, LandScreening, 50},
        {"testing", Phrase("Mass testing"), "", 400, Detection, 75},
    };
}

ByWay<int> RaceTravelOf(Virus virus)
{
    const int air = virus.Has(Trait::Air) ? 4 : 1;
    const int land = virus.Has(Trait::Land) ? 4 : 1;
    return {{1350 * air, virus.Has(Trait::Sea) ? 4050 : 0, 405 * land, 405 * land, 810 * land}};
}
}

std::string CounterTo(Virus virus)
{
    return virus.Has(Trait::Air) ? "screening" : virus.Has(Trait::Sea) ? "ports" : "checkpoints";
}

int RaceMark(std::size_t difficulty)
{
    return std::array{95, 98, 99}.at(difficulty);
}

ResponseNumbers RaceNumbersOf(const Setup& setup)
{
    using enum Trait;
    const std::size_t difficulty = DifficultyOption().IndexIn(setup.options);
    const auto pick = [&](int easy, int normal, int hard) {
        return std::array{easy, normal, hard}.at(difficulty);
    };
    const Virus virus =
        VirusOf(setup, {{{InAnimals, Elusive}}, {{Unseen, Restless, Severe}, difficulty == 0 ? 0U : 1U}});
    ResponseNumbers numbers{
        .virus = virus,
        .balance = {.difficulty = {.contact = pick(235'000, 263'000, 273'000),
                                   .variation = 14,
                                   .recovery = 125'000,
                                   .protection = 800,
                                   .strain = 25,
                                   .mutationDays = virus.Has(InAnimals) ? 30 : 0,
                                   .mutationPercent = 7,
                                   .leak = 600,
                                   .travel = RaceTravelOf(virus),
                                   .firstCases = virus.Has(InAnimals) ? pick(16, 25, 28) : pick(25, 39, 43),
                                   .startingPoints = 900,
                                   .lastDay = 5000,
                                   .mark = RaceMark(difficulty),
                                   .weight = pick(100, 150, 220),
                                   .casesPerCarrier = pick(6, 12, 12),
                                   .mostTravelling = 200,
                                   .forecastDays = 45,
                                   .lookAheadDays = 45},
                    .upgrades = RaceUpgrades(),
                    .dayMs = 3200,
                    .scalesToMap = true},
        .orders = {.closedPercent = 20, .leak = 100},
        .flareUps = {.first = pick(2, 3, 4),
                     .days = virus.Has(InAnimals) ? 12 : 9,
                     .count = virus.Has(InAnimals) ? 40 : 19}};
    for (Upgrade& upgrade : numbers.balance.upgrades)
        if (upgrade.effect >= Effect::AirScreening && upgrade.effect <= Effect::LandScreening &&
            upgrade.id != CounterTo(virus))
            upgrade.uselessBecause = Phrase("This virus mostly travels another way.");
    ApplyTraits(numbers);
    return numbers;
}

std::int64_t ResearchPaceOf(Virus virus)
{
    return virus.Has(Trait::Elusive) ? 130 : 260;
}
}

// The numbers and the upgrades of Classic.
#include "games/cure/classic/classic_game.h"

#include <bit>

namespace cure
{
namespace
{
std::vector<Upgrade> ClassicUpgrades()
{
    using enum Effect;
    return {
        {"clinics", Phrase("Fever clinics"), "", 120, Recovery, 10},
        {"tracing", Phrase("Contact tracing"), "clinics", 260, EarlyRecovery, 25},
        {"hospitals", Phrase("Field hospitals"), "clinics", 400, StrainRelief, 80},
        {"antivirals", Phrase("Antivirals"), "clinics", 520, Recovery, 25},
        {"antibodies", Phrase("Antibody therapy"), "antivirals", 1400, Recovery, 45},
        {"cure", Phrase("The cure"), "antibodies", 3000, Recovery, 80},
        {"advice", Phrase("Health advice"), "", 150, Protection, 150},
        {"masks", Phrase("Masks"), "", 220, FewerContacts, 10},
        {"distancing", Phrase("Distancing"), "masks", 800, FewerContacts, 14},
        {"vaccine", Phrase("Vaccine"), "advice", 900, Protection, 650},
        {"aid", Phrase("Vaccine sharing"), "vaccine", 700, PoorProtection, 100},
        {"factories", Phrase("Vaccine factories"), "vaccine", 2600, Protection, 1500},
        {"screening", Phrase("Airport screening"), "", 110, AirScreening, 85},
        {"ports", Phrase("Port inspections"), "", 60, CargoScreening, 90},
        {"checkpoints", Phrase("Border checks"), "", 110, LandScreening, 85},
        {"testing", Phrase("Mass testing"), "", 70, HomeAlertness, 95},
        {"alerts", Phrase("Global alerts"), "testing", 90, WorldAlertness, 90},
        {"quarantine", Phrase("Quarantine"), "testing", 200, TighterClosures, 95},
    };
}

/// Of a dozen regions, losing two loses the game; and among fewer people the virus has fewer doublings to go.
/// So it spreads more slowly there. On the world this comes to nothing.
void FitToMap(Difficulty& difficulty, const World& world)
{
    constexpr std::uint64_t peopleOfTheWorld = 7'400'000'000;
    const auto doublingsShort = static_cast<std::int64_t>(
        std::bit_width(peopleOfTheWorld / static_cast<std::uint64_t>(world.Population()) / 2));
    const std::int64_t cutForADozen = std::min<std::int64_t>(11 + 5 * doublingsShort / 3, 27);
    const std::int64_t cut = cutForADozen * 12 / std::max<std::int64_t>(std::ssize(world.countries), 10);
    difficulty.contact = static_cast<int>(Percent(difficulty.contact, 100 - cut));
}
}

Balance ClassicBalance(std::size_t difficulty, bool fitsMap)
{
    static constexpr std::array<Difficulty, 3> difficulties{{
        {.contact = 175'000,
         .variation = 5,
         .recovery = 70'000,
         .protection = 200,
         .strain = 0,
         .mutationDays = 0,
         .mutationPercent = 0,
         .leak = 60,
         .travel = {{900, 0, 0, 600, 1500}},
         .firstCases = 200,
         .startingPoints = 300,
         .lastDay = 700,
         .mark = 80,
         .weight = 100},
        {.contact = 200'000,
         .variation = 7,
         .recovery = 70'000,
         .protection = 200,
         .strain = 25,
         .mutationDays = 0,
         .mutationPercent = 0,
         .leak = 100,
         .travel = {{900, 0, 600, 600, 1500}},
         .firstCases = 400,
         .startingPoints = 260,
         .lastDay = 650,
         .mark = 88,
         .weight = 150},
        {.contact = 201'000,
         .variation = 7,
         .recovery = 70'000,
         .protection = 200,
         .strain = 40,
         .mutationDays = 60,
         .mutationPercent = 3,
         .leak = 150,
         .travel = {{900, 200, 600, 600, 1500}},
         .firstCases = 600,
         .startingPoints = 240,
         .lastDay = 600,
         .mark = 88,
         .weight = 220},
    }};
    return {.difficulty = difficulties.at(difficulty),
            .upgrades = ClassicUpgrades(),
            .dayMs = 1200,
            .fit = fitsMap ? FitToMap : nullptr};
}
}

#include "games/cure/classic/classic_rules.h"

namespace cure
{
namespace
{
std::vector<Upgrade> ClassicUpgrades()
{
    using enum Branch;
    using enum Effect;
    return {
        {"clinics", "Fever clinics", Treatment, "", 120, Recovery, 10},
        {"tracing", "Contact tracing", Treatment, "clinics", 260, EarlyRecovery, 25},
        {"hospitals", "Field hospitals", Treatment, "clinics", 400, StrainRelief, 80},
        {"antivirals", "Antivirals", Treatment, "clinics", 520, Recovery, 25},
        {"antibodies", "Antibody therapy", Treatment, "antivirals", 1400, Recovery, 45},
        {"cure", "The cure", Treatment, "antibodies", 3000, Recovery, 80},
        {"advice", "Health advice", Prevention, "", 150, Protection, 150},
        {"masks", "Masks", Prevention, "", 220, FewerContacts, 10},
        {"distancing", "Distancing", Prevention, "masks", 800, FewerContacts, 14},
        {"vaccine", "Vaccine", Prevention, "advice", 900, Protection, 650},
        {"aid", "Vaccine sharing", Prevention, "vaccine", 700, PoorProtection, 100},
        {"factories", "Vaccine factories", Prevention, "vaccine", 2600, Protection, 1500},
        {"screening", "Airport screening", Travel, "", 110, AirScreening, 85},
        {"ports", "Port inspections", Travel, "", 60, CargoScreening, 90},
        {"checkpoints", "Border checks", Travel, "", 110, LandScreening, 85},
        {"testing", "Mass testing", Travel, "", 70, HomeAlertness, 95},
        {"alerts", "Global alerts", Travel, "testing", 90, WorldAlertness, 90},
        {"quarantine", "Quarantine", Travel, "testing", 200, TighterClosures, 95},
    };
}
}

Rules ClassicRules(std::size_t difficulty)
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
    return {.difficulty = difficulties.at(difficulty), .upgrades = ClassicUpgrades(), .dayMs = 1200};
}
}

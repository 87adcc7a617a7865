#include "games/cure/upgrades.h"

#include "games/core/support/text.h"

namespace cure
{
std::span<const Upgrade> DefaultUpgrades()
{
    using enum Branch;
    using enum Effect;
    static constexpr std::array<Upgrade, 18> upgrades{{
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
    }};
    return upgrades;
}

std::string Upgrade::EffectText() const
{
    constexpr std::array<std::string_view, 12> texts{
        "The ill recover #% faster.",
        "The ill recover #% faster in countries where under 1 in 1,000 is infected.",
        "Crowded hospitals slow recovery #% less.",
        "The virus spreads #% more slowly.",
        "Each day, # more people in a million are protected. Each earns you points.",
        "Poorer countries close #% of their gap to the richest in protecting people.",
        "Each airport stops #% of infected passengers.",
        "Each port stops #% of infected crews.",
        "Each land border stops #% of infected travellers by train, bus and car.",
        "Closed routes let #% fewer infected people slip through.",
        "Countries close routes #% sooner on cases at home, and on days since their first.",
        "Countries close routes #% sooner on cases next door and around the world."};
    return ReplaceAll(std::string(texts.at(static_cast<std::size_t>(effect))), "#", std::to_string(amount));
}
}

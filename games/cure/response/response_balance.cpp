#include "games/cure/response/response_balance.h"

namespace cure
{
namespace
{
std::vector<Upgrade> ResponseUpgrades()
{
    using enum Effect;
    return {
        {"team4", Phrase("Fourth team"), "", 600, MoreTeams, 1},
        {"team5", Phrase("Fifth team"), "team4", 1000, MoreTeams, 1},
        {"tracing", Phrase("Contact tracing"), "", 500, TeamTracing, 15},
        {"airlift", Phrase("Airlift"), "", 300, TeamSpeed, 60},
        {"briefings", Phrase("Daily briefings"), "", 500, EasierOrders, 30},
        {"clinics", Phrase("Fever clinics"), "", 400, Recovery, 8},
        {"hospitals", Phrase("Field hospitals"), "", 600, TeamCapacity, 50},
        {"antivirals", Phrase("Antivirals"), "clinics", 800, Recovery, 18},
        {"antibodies", Phrase("Antibody therapy"), "antivirals", 1800, Recovery, 20},
        {"masks", Phrase("Masks"), "", 400, FewerContacts, 6},
        {"distancing", Phrase("Distancing"), "masks", 1400, FewerContacts, 10},
        {"vaccine", Phrase("Vaccine"), "", 1000, Protection, 650},
        {"factories", Phrase("Vaccine factories"), "vaccine", 1800, Protection, 700},
        {"screening", Phrase("Airport screening"), "", 400, AirScreening, 75},
        {"ports", Phrase("Port inspections"), "", 400, CargoScreening, 75},
        {"checkpoints", Phrase("Border checks"), "", 400, LandScreening, 75},
        {"quarantine", Phrase("Quarantine"), "", 300, TighterClosures, 90},
        {"testing", Phrase("Mass testing"), "", 300, Detection, 75},
    };
}

Phrase WhyResisted(const Upgrade& upgrade, Virus virus)
{
    if (upgrade.effect == Effect::Protection && virus.Has(Trait::VaccineProof))
        return Phrase("This virus resists the vaccine.");
    if (upgrade.effect == Effect::Recovery && !upgrade.needs.empty() && virus.Has(Trait::DrugProof))
        return Phrase("This virus resists drugs.");
    if (upgrade.effect == Effect::Detection && !virus.Has(Trait::Unseen))
        return Phrase("This virus does not spread unseen.");
    return {};
}

ByWay<int> TravelOf(Virus virus)
{
    const int air = virus.Has(Trait::Air) ? 8 : 1;
    const int land = virus.Has(Trait::Land) ? 8 : 1;
    return {{900 * air, virus.Has(Trait::Sea) ? 6300 : 0, 250 * land, 250 * land, 500 * land}};
}
}

ResponseNumbers ResponseNumbersOf(const Setup& setup)
{
    using enum Trait;
    const std::size_t difficulty = DifficultyOption().IndexIn(setup.options);
    const Virus virus = VirusOf(
        setup, {{{Unseen, VaccineProof, DrugProof, Mutating, Restless, Severe}, difficulty == 2 ? 2U : 1U}});
    const auto pick = [&](int easy, int normal, int hard) {
        return std::array{easy, normal, hard}.at(difficulty);
    };
    const Balance balance{.difficulty = {.contact = pick(235'000, 240'000, 245'000),
                                         .variation = 2,
                                         .recovery = 125'000,
                                         .protection = 1020,
                                         .strain = 25,
                                         .mutationDays = virus.Has(Trait::Mutating) ? 22 : 30,
                                         .mutationPercent = 4,
                                         .leak = 200,
                                         .travel = TravelOf(virus),
                                         .firstCases = pick(25, 47, 50),
                                         .startingPoints = 600,
                                         .lastDay = 270,
                                         .mark = pick(85, 88, 90),
                                         .weight = pick(100, 150, 220),
                                         .casesPerCarrier = pick(6, 12, 12),
                                         .mostTravelling = 110,
                                         .lookAheadDays = 60},
                          .upgrades = ResponseUpgrades(),
                          .dayMs = 2500,
                          .scalesToMap = true};
    ResponseNumbers numbers{.virus = virus, .balance = balance, .flareUps = {.first = pick(4, 5, 5)}};
    ApplyTraits(numbers);
    return numbers;
}

void ApplyTraits(ResponseNumbers& numbers)
{
    const Virus virus = numbers.virus;
    for (Upgrade& upgrade : numbers.balance.upgrades)
    {
        if (upgrade.Helps())
            upgrade.uselessBecause = WhyResisted(upgrade, virus);
        if (!upgrade.Helps())
            upgrade.amount = 0;
    }
    if (virus.Has(Trait::Severe))
        numbers.teams.capacity = numbers.teams.capacity * 4 / 5;
    if (virus.Has(Trait::Restless))
    {
        numbers.orders.price += numbers.orders.price / 2;
        numbers.orders.priceOfAll += numbers.orders.priceOfAll / 2;
    }
}
}

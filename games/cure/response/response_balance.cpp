#include "games/cure/response/response_balance.h"

namespace cure
{
namespace
{
std::vector<Upgrade> ResponseUpgrades()
{
    using enum Branch;
    using enum Effect;
    return {
        {"team4", Phrase("Fourth team"), Field, "", 600, MoreTeams, 1},
        {"team5", Phrase("Fifth team"), Field, "team4", 1000, MoreTeams, 1},
        {"tracing", Phrase("Contact tracing"), Field, "", 500, TeamTracing, 15},
        {"airlift", Phrase("Airlift"), Field, "", 300, TeamSpeed, 60},
        {"briefings", Phrase("Daily briefings"), Field, "", 500, EasierOrders, 30},
        {"clinics", Phrase("Fever clinics"), Treatment, "", 400, Recovery, 8},
        {"hospitals", Phrase("Field hospitals"), Treatment, "", 600, TeamCapacity, 50},
        {"antivirals", Phrase("Antivirals"), Treatment, "clinics", 800, Recovery, 18},
        {"antibodies", Phrase("Antibody therapy"), Treatment, "antivirals", 1800, Recovery, 20},
        {"masks", Phrase("Masks"), Prevention, "", 400, FewerContacts, 6},
        {"distancing", Phrase("Distancing"), Prevention, "masks", 1400, FewerContacts, 10},
        {"vaccine", Phrase("Vaccine"), Prevention, "", 1000, Protection, 650},
        {"factories", Phrase("Vaccine factories"), Prevention, "vaccine", 1800, Protection, 700},
        {"screening", Phrase("Airport screening"), Travel, "", 400, AirScreening, 75},
        {"ports", Phrase("Port inspections"), Travel, "", 400, CargoScreening, 75},
        {"checkpoints", Phrase("Border checks"), Travel, "", 400, LandScreening, 75},
        {"quarantine", Phrase("Quarantine"), Travel, "", 300, TighterClosures, 90},
        {"testing", Phrase("Mass testing"), Travel, "", 300, Detection, 75},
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

Balance ResponseBalance(std::size_t difficulty, Virus virus)
{
    const auto pick = [&](int easy, int normal, int hard) {
        return std::array{easy, normal, hard}.at(difficulty);
    };
    Balance balance{.difficulty = {.contact = pick(235'000, 240'000, 245'000),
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
    for (Upgrade& upgrade : balance.upgrades)
    {
        upgrade.uselessBecause = WhyResisted(upgrade, virus);
        if (!upgrade.Helps())
            upgrade.amount = 0;
    }
    return balance;
}

ResponseNumbers ResponseNumbersOf(std::size_t difficulty, Virus virus)
{
    ResponseNumbers numbers;
    numbers.flareUps.first = difficulty == 0 ? 4 : 5;
    if (virus.Has(Trait::Severe))
        numbers.teams.capacity = numbers.teams.capacity * 4 / 5;
    if (virus.Has(Trait::Restless))
    {
        numbers.orders.price += numbers.orders.price / 2;
        numbers.orders.priceOfAll += numbers.orders.priceOfAll / 2;
    }
    return numbers;
}
}

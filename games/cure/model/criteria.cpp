#include "games/cure/model/criteria.h"

namespace cure
{
namespace
{
/// From 1 in 100,000 to nearly 1 in 100 of the people, with each order of magnitude as likely.
std::int64_t SomeShareOf(std::int64_t people, Random& random)
{
    const std::int64_t scale = random.Pick(std::array{1, 10, 100});
    return std::max<std::int64_t>(std::min<std::int64_t>(people, 2),
                                  people * scale * random.Between(100, 999) / (10 * kMillion));
}
}

std::int64_t Criterion::Threshold(const Effects& effects) const
{
    const int sooner =
        effects[alarm <= Alarm::DaysSinceFirstCase ? Effect::HomeAlertness : Effect::WorldAlertness];
    return std::max<std::int64_t>(1, baseThreshold * (100 - std::min(sooner, 100)) / 100);
}

Criterion DrawCriterion(const World& world, std::size_t country, Random& random)
{
    std::int64_t nextDoor = 0;
    for (const std::size_t neighbour : world.countries[country].neighbours)
        nextDoor += world.countries[neighbour].population;
    const auto countries = static_cast<int>(world.countries.size());

    const auto alarm = static_cast<Alarm>(random.Below(5));
    if (alarm == Alarm::DaysSinceFirstCase)
        return {alarm, random.Between(20, 120)};
    if (alarm == Alarm::CasesNextDoor && nextDoor > 0)
        return {alarm, SomeShareOf(nextDoor, random)};
    if (alarm == Alarm::CasesWorldwide)
        return {alarm, SomeShareOf(world.Population(), random) / 10 + 2};
    if (alarm == Alarm::CountriesReached)
        return {alarm, random.Between(std::min(countries, countries / 20 + 2),
                                      std::min(countries, countries / 4 + 2))};
    return {Alarm::CasesAtHome, SomeShareOf(world.countries[country].population, random)};
}
}

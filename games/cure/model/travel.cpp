#include "games/cure/model/travel.h"

namespace cure
{
namespace
{
/// A large flow goes in this many parties a day, rather than person by person.
constexpr std::int64_t kMostParties = 3;

/// `amount / whole`, with the remainder as the chance of one more.
std::int64_t RoundedByChance(std::int64_t amount, std::int64_t whole, Random& random)
{
    return amount / whole + (random.Below(whole) < amount % whole ? 1 : 0);
}
}

Phrase WayTitle(Way way)
{
    return ByWay<Phrase>{
        {Phrase("Airline"), Phrase("Cargo"), Phrase("Train"), Phrase("Bus"), Phrase("Car")}}[way];
}

Traffic::Traffic(const World& world, const ByWay<int>& rates, const Scale& scale) : m_rates(rates)
{
    for (std::size_t from = 0; from < world.countries.size(); ++from)
    {
        const auto add = [&](Routes& routes, std::size_t to) {
            const std::int64_t weight =
                1 + DrawOf(world.countries[to]) / (1500 + scale.Distance(world.Distance(from, to)));
            routes.weightsSoFar.push_back(weight + (routes.targets.empty() ? 0 : routes.weightsSoFar.back()));
            routes.targets.push_back(to);
        };
        m_wealth.push_back(world.countries[from].wealth);
        m_far.emplace_back();
        m_near.emplace_back();
        for (std::size_t to = 0; to < world.countries.size(); ++to)
            if (to != from)
                add(m_far.back(), to);
        for (const std::size_t to : world.countries[from].neighbours)
            add(m_near.back(), to);
    }
}

std::int64_t Traffic::Rate(std::size_t country, Way way) const
{
    return Serves(country, way) ? std::int64_t{m_rates[way]} * (20 + m_wealth[country]) / 120 : 0;
}

std::vector<Traffic::Route> Traffic::RoutesFrom(std::size_t country, Way way) const
{
    const auto& [targets, weightsSoFar] = RoutesOf(country, way);
    std::vector<Route> routes;
    for (std::size_t index = 0; index < targets.size(); ++index)
    {
        const std::int64_t weight = weightsSoFar[index] - (index == 0 ? 0 : weightsSoFar[index - 1]);
        routes.push_back(
            {targets[index], static_cast<double>(weight) / static_cast<double>(weightsSoFar.back())});
    }
    std::ranges::stable_sort(routes, std::greater(), &Route::share);
    return routes;
}

std::size_t Traffic::PickDestination(std::size_t from, Way way, Random& random) const
{
    const auto& [targets, weightsSoFar] = RoutesOf(from, way);
    return targets[random.PickIndex(weightsSoFar)];
}

std::vector<Trip> Traffic::Carry(const std::vector<std::int64_t>& infected,
                                 const std::vector<ByWay<int>>& passing, Random& random) const
{
    std::vector<Trip> trips;
    for (std::size_t from = 0; from < infected.size(); ++from)
        for (const Way way : kWays)
        {
            if (infected[from] == 0)
                break;
            std::int64_t leaving = RoundedByChance(infected[from] * Rate(from, way) * passing[from][way],
                                                   1000 * kMillion, random);
            for (std::int64_t parties = std::min(leaving, kMostParties); parties > 0; --parties)
            {
                const std::int64_t party = leaving / parties;
                leaving -= party;
                const std::size_t to = PickDestination(from, way, random);
                if (const std::int64_t arriving = RoundedByChance(party * passing[to][way], 1000, random);
                    arriving > 0)
                    trips.push_back({from, to, way, arriving});
            }
        }
    return trips;
}
}

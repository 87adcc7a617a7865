#include "games/cure/response/orders.h"

#include <utility>

namespace cure
{
namespace
{
/// A forecast takes it that no player lets trust drain for longer than this.
constexpr int kLongestTrend = 30;

/// On a map with fewer countries, each one's share is cut in proportion, or no order there could be afforded.
constexpr std::int64_t kManyCountries = 50;
}

Orders::Orders(const World& world, const OrderNumbers& numbers)
    : m_numbers(numbers), m_cut(numbers.lockdown), m_trust(numbers.trust)
{
    const std::int64_t population = world.Population();
    const std::int64_t counted = std::min<std::int64_t>(std::ssize(world.countries), kManyCountries);
    for (const Country& country : world.countries)
        m_countries.push_back({.share = country.population * 1000 * counted / kManyCountries / population});
}

Price Orders::PriceOf(Order order, std::size_t country) const
{
    const std::int64_t share = m_countries[country].share;
    const int percent = order == Order::Lockdown ? 100 : m_numbers.closedPercent;
    return {Percent(Percent(m_numbers.price + m_numbers.priceOfAll * share / 1000, percent), 100 - m_relief),
            Percent(m_numbers.incomeLost + share, percent)};
}

std::int64_t Orders::Obedience(int daysAhead) const
{
    return std::clamp<std::int64_t>(m_trust + Trend() * std::min(daysAhead, kLongestTrend), 0, kObeyedTrust) *
           1000 / kObeyedTrust;
}

bool Orders::Set(Order order, std::size_t country, bool stands)
{
    if (std::exchange(m_countries[country].stands.at(static_cast<std::size_t>(order)), stands) == stands)
        return false;
    AddUp();
    return true;
}

void Orders::Equip(const Effects& effects)
{
    m_relief = effects[Effect::EasierOrders];
    m_cut = Percent(m_numbers.lockdown, 100 + effects[Effect::LockdownCut]);
    AddUp();
}

void Orders::AddUp()
{
    m_total = {};
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        for (const Order order : kOrders)
            if (Stands(order, country))
            {
                const Price price = PriceOf(order, country);
                m_total.trust += price.trust;
                m_total.income = std::min<std::int64_t>(m_total.income + price.income, 1000);
            }
}
}

#include "games/cure/response/flare_ups.h"

#include <cmath>

namespace cure
{
namespace
{
/// A square root is rounded alike on every machine.
std::int64_t RootOf(std::int64_t number)
{
    return static_cast<std::int64_t>(std::sqrt(number));
}
}

int FlareUps::Due(int day, bool isVirusLeft, Random& random)
{
    const bool isLastDay = !m_numbers.count && day == m_numbers.lastDay;
    if (day > 0 && !isLastDay && (!AreToCome(day) || (isVirusLeft && day < m_nextDay)))
        return 0;
    m_nextDay = day + random.Between(m_numbers.days * 2 / 3, m_numbers.days * 4 / 3);
    if (day == 0 || isLastDay)
        return m_numbers.first;
    if (m_numbers.count)
        Add(-1);
    return 1;
}

std::int64_t FlareUps::DrawUnits(int day, Random& random) const
{
    return 1 + Percent(Percent(m_firstUnits, 100 + day * m_numbers.growth), random.Between(30, 190));
}

std::optional<std::size_t> FlareUps::DrawCountry(const std::vector<std::int64_t>& susceptible, Random& random)
{
    std::vector<std::int64_t> weightsSoFar(susceptible.size());
    std::transform_inclusive_scan(
        susceptible.begin(), susceptible.end(), weightsSoFar.begin(), std::plus(),
        [](std::int64_t people) { return RootOf(people) * RootOf(RootOf(people)); });
    if (weightsSoFar.back() == 0)
        return std::nullopt;
    return random.PickIndex(weightsSoFar);
}
}

// Where and when the virus breaks out anew, without anyone having carried it there.
#pragma once

#include "games/cure/response/response_balance.h"

namespace cure
{
class FlareUps
{
public:
    FlareUps() = default;
    FlareUps(const FlareUpNumbers& numbers, int firstUnits) : m_numbers(numbers), m_firstUnits(firstUnits) {}

    /// None if they go by a last day.
    std::optional<int> Left() const { return m_numbers.count; }
    bool AreToCome(int day) const { return m_numbers.count ? *m_numbers.count > 0 : day < m_numbers.lastDay; }
    /// For those that are counted.
    void Add(int count) { m_numbers.count = std::max(0, m_numbers.count.value_or(0) + count); }

    /// How many there are that day. A world that is free of the virus does not wait for the next.
    int Due(int day, bool isVirusLeft, Random& random);

    /// They grow as the game goes on.
    std::int64_t DrawUnits(int day, Random& random) const;

    /// Likelier where more can fall ill, but not in proportion. `susceptible` is 0 for a country to pass
    /// over.
    static std::optional<std::size_t> DrawCountry(const std::vector<std::int64_t>& susceptible,
                                                  Random& random);

private:
    FlareUpNumbers m_numbers;
    int m_firstUnits = 0;
    int m_nextDay = 0;
};
}

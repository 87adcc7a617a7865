// How a map's people and distances compare with those that the rules are written for.
#pragma once

#include "games/cure/geography/world.h"

namespace cure
{
/// Rules that count in units play alike on a map of any size. By default a unit is a person, and a distance
/// is itself.
class Scale
{
public:
    /// The distance between a fitted map's two furthest countries: about the Earth's width in kilometres.
    static constexpr std::int64_t kSpan = 12'000;

    Scale() = default;

    /// A unit is one ten-millionth of the map's people, and at least one person.
    explicit Scale(const World& world) : m_people(std::max(world.Population(), kUnits)), m_span(1)
    {
        for (std::size_t a = 0; a < world.countries.size(); ++a)
            for (std::size_t b = 0; b < a; ++b)
                m_span = std::max(m_span, world.Distance(a, b));
    }

    /// At most a tenth of the map, so that the product fits.
    std::int64_t InPeople(std::int64_t units) const
    {
        return std::min(units, kUnits / 10) * m_people / kUnits;
    }
    std::int64_t InUnits(std::int64_t people) const { return people / InPeople(1); }
    std::int64_t Distance(std::int64_t kilometres) const { return kilometres * kSpan / m_span; }

private:
    static constexpr std::int64_t kUnits = 10'000'000;

    std::int64_t m_people = kUnits;
    std::int64_t m_span = kSpan;
};
}

#include "games/cure/model/scale.h"

namespace cure
{
Scale::Scale(const World& world) : m_people(std::max(world.Population(), kUnits)), m_span(1)
{
    for (std::size_t a = 0; a < world.countries.size(); ++a)
        for (std::size_t b = 0; b < a; ++b)
            m_span = std::max(m_span, world.Distance(a, b));
}
}

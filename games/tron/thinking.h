// How long a search may go on.
#pragma once

#include <cstdint>
#include <functional>

namespace tron
{
/// Work is counted in words of bitboard flooded. Finding a region's chambers costs about this many floods.
inline constexpr std::int64_t kChamberCost = 6;

/// A limit on work gives the same move on every PC. A caller with a clock can add its own limit.
class Effort
{
public:
    explicit Effort(std::int64_t work, std::function<bool()> isTimeUp = {})
        : m_workLeft(work), m_isTimeUp(std::move(isTimeUp))
    {
    }

    void Spend(std::int64_t work)
    {
        m_workLeft -= work;
        if (m_isTimeUp && (m_sinceLook += work) > kWorkBetweenLooks)
        {
            m_sinceLook = 0;
            if (m_isTimeUp())
                m_workLeft = 0;
        }
    }

    bool IsSpent() const { return m_workLeft <= 0; }

private:
    static constexpr std::int64_t kWorkBetweenLooks = 1000;

    std::int64_t m_workLeft;
    std::int64_t m_sinceLook = 0;
    std::function<bool()> m_isTimeUp;
};
}

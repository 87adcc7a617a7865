// What a rider's territory is worth while the riders can still meet.
#pragma once

#include "games/tron/bitboard.h"

#include <algorithm>

namespace tron
{
/// What a cell is worth, and each of its free sides: cells in the open count for more than those in corners.
inline constexpr int kCellWorth = 2;
inline constexpr int kSideWorth = 3;

/// As in Chambers, only one chain of chambers can be used. In addition, a rider that leaves a chamber on the
/// front line gives half of it up to the other.
template <std::size_t Words>
class Territory
{
public:
    using Board = Bitboard<Words>;

    explicit Territory(unsigned stride) : m_steps(StepsFor(stride)) {}

    int Worth(const Board& free, const Board& land, unsigned head)
    {
        m_free = &free;
        m_land = &land;
        m_order.fill(0);
        m_count = 0;
        m_head = head;
        return Visit(head).beyond;
    }

private:
    /// The part of a chamber that the search has found below a cell.
    struct Part
    {
        int lowest = 0;  ///< The earliest cell that it touches.
        int worth = 0;
        int beyond = 0;  ///< The best chain of chambers that hangs from it.
        bool isOnFront = false;
    };

    Part Visit(unsigned cell)  // NOLINT(misc-no-recursion)
    {
        const int order = ++m_count;
        m_order[cell] = static_cast<std::int16_t>(order);
        Part part{order, kCellWorth};
        for (const unsigned step : m_steps)
        {
            const unsigned next = cell + step;
            if (!m_free->Has(next))
            {
                if (next == m_head)
                    part.lowest = 1;
                continue;
            }
            part.worth += kSideWorth;
            if (m_order[next] != 0)
                part.lowest = std::min<int>(part.lowest, m_order[next]);
            else if (!m_land->Has(next))
                part.isOnFront = true;
            else if (const Part below = Visit(next); below.lowest >= order)
                part.beyond = std::max(part.beyond,
                                       below.isOnFront ? std::max(below.worth, below.worth / 2 + below.beyond)
                                                       : below.worth + below.beyond);
            else
                part = {std::min(part.lowest, below.lowest), part.worth + below.worth,
                        std::max(part.beyond, below.beyond), part.isOnFront || below.isOnFront};
        }
        return part;
    }

    std::array<unsigned, 4> m_steps;
    const Board* m_free = nullptr;
    const Board* m_land = nullptr;
    unsigned m_head = 0;
    std::array<std::int16_t, Board::kBits> m_order{};
    int m_count = 0;
};
}

// How many moves a rider can make in a region: a bound from its chambers and its checkerboard colours.
#pragma once

#include "games/tron/bitboard.h"

#include <algorithm>

namespace tron
{
/// A region falls into chambers, joined at single cells. A rider that passes such a cell can never return,
/// so it can use one chain of chambers only. And since each step changes colour, it can use in each chamber
/// at most one more cell of one colour than of the other. Tarjan's depth-first search finds the chambers.
template <std::size_t Words>
class Chambers
{
public:
    using Board = Bitboard<Words>;

    explicit Chambers(unsigned stride) : m_steps(StepsFor(stride)) {}

    /// Never less than the longest path from `head` through `region`, and nearly always equal to it.
    int MostMoves(const Board& region, unsigned head)
    {
        m_open = region;
        m_order.fill(0);
        m_count = 0;
        m_stackSize = 0;
        return Visit(head, 0).moves;
    }

private:
    struct Visited
    {
        int lowest = 0;  ///< The earliest cell that the subtree touches.
        int moves = 0;   ///< The most moves in the chambers that hang from this cell.
    };

    struct Pending
    {
        std::uint8_t colour = 0;
        std::int16_t moves = 0;
    };

    Visited Visit(unsigned cell, std::uint8_t colour)  // NOLINT(misc-no-recursion)
    {
        const int order = ++m_count;
        m_order[cell] = static_cast<std::int16_t>(order);
        const std::size_t place = m_stackSize++;
        Visited result{order};
        for (const unsigned step : m_steps)
        {
            const unsigned next = cell + step;
            if (next >= Board::kBits)
                continue;
            if (m_order[next] != 0)
                result.lowest = std::min<int>(result.lowest, m_order[next]);
            else if (m_open.Has(next))
            {
                const std::size_t first = m_stackSize;
                const int lowest = Visit(next, colour ^ 1U).lowest;
                if (lowest >= order)
                    result.moves = std::max(result.moves, CloseChamber(first, colour));
                result.lowest = std::min(result.lowest, lowest);
            }
        }
        m_stack[place] = {colour, static_cast<std::int16_t>(result.moves)};
        return result;
    }

    /// The cells on the stack from `first` on are one chamber, entered from a cell of that colour.
    int CloseChamber(std::size_t first, std::uint8_t entry)
    {
        std::array<int, 2> cells{};
        std::array<int, 2> beyond{};
        for (; m_stackSize > first; --m_stackSize)
        {
            const auto [colour, moves] = m_stack[m_stackSize - 1];
            ++cells[colour];
            beyond[colour] = std::max<int>(beyond[colour], moves);
        }
        const std::size_t other = entry ^ 1U;
        return std::max(2 * std::min(cells[other] - 1, cells[entry]) + 1 + beyond[other],
                        2 * std::min(cells[other], cells[entry]) + beyond[entry]);
    }

    std::array<unsigned, 4> m_steps;
    Board m_open;
    std::array<std::int16_t, Board::kBits> m_order{};
    std::array<Pending, Board::kBits> m_stack{};
    int m_count = 0;
    std::size_t m_stackSize = 0;
};
}

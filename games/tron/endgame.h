// Once the riders are apart: the search for the longest path.
#pragma once

#include "games/tron/chambers.h"
#include "games/tron/thinking.h"

#include <vector>

namespace tron
{
/// Branch and bound. A path that is as long as the chambers' bound is the longest, and ends the search.
/// Until then it allows more and more departures from the most promising move, so that time is not all spent
/// on the end of one path.
template <std::size_t Words>
class Endgame
{
public:
    using Board = Bitboard<Words>;

    Endgame(const Board& free, unsigned stride, Effort& effort)
        : m_free(free), m_steps(StepsFor(stride)), m_chambers(stride), m_effort(effort)
    {
    }

    /// The longest path found, as indices of directions. `known` is one to beat.
    std::vector<std::uint8_t> LongestPath(unsigned head, std::vector<std::uint8_t> known)
    {
        m_best = std::move(known);
        m_bound = static_cast<std::size_t>(m_chambers.MostMoves(m_free, head));
        for (int departures = 0; !IsDone(); ++departures)
        {
            m_wasCut = false;
            Extend(head, departures);
            if (!m_wasCut)
                break;
        }
        return m_best;
    }

private:
    struct Option
    {
        int bound = -1;
        int exits = 0;
        std::uint8_t way = 0;
    };

    bool IsDone() const { return m_best.size() >= m_bound || (!m_best.empty() && m_effort.IsSpent()); }

    /// The highest bound first, and then the cell with the fewest exits, which hugs the walls.
    std::array<Option, 4> OptionsAt(unsigned cell)
    {
        std::array<Option, 4> options;
        for (std::uint8_t way = 0; way < 4; ++way)
            if (const unsigned next = cell + m_steps[way]; m_free.Has(next))
            {
                m_free.Flip(next);
                const auto exits =
                    std::ranges::count_if(m_steps, [&](unsigned step) { return m_free.Has(next + step); });
                options[way] = {m_chambers.MostMoves(m_free, next), static_cast<int>(exits), way};
                m_free.Flip(next);
                m_effort.Spend(kChamberCost * Words);
            }
        std::ranges::sort(options, {}, [](const Option& option) {
            return -option.bound * 32 + option.exits * 4 + option.way;
        });
        return options;
    }

    void Extend(unsigned cell, int departures)  // NOLINT(misc-no-recursion)
    {
        if (m_path.size() > m_best.size())
            m_best = m_path;
        for (int rank = 0; const Option& option : OptionsAt(cell))
        {
            if (option.bound < 0 || std::ssize(m_path) + 1 + option.bound <= std::ssize(m_best) || IsDone())
                return;
            const int cost = rank++ > 0 ? 1 : 0;
            if (cost > departures)
            {
                m_wasCut = true;
                return;
            }
            const unsigned next = cell + m_steps[option.way];
            m_free.Flip(next);
            m_path.push_back(option.way);
            Extend(next, departures - cost);
            m_path.pop_back();
            m_free.Flip(next);
        }
    }

    Board m_free;
    std::array<unsigned, 4> m_steps;
    Chambers<Words> m_chambers;
    Effort& m_effort;
    std::vector<std::uint8_t> m_path;
    std::vector<std::uint8_t> m_best;
    std::size_t m_bound = 0;
    bool m_wasCut = false;
};
}

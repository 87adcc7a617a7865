// While the riders can still meet: alpha-beta search, judging positions by territory.
#pragma once

#include "games/core/support/random.h"
#include "games/tron/chambers.h"
#include "games/tron/territory.h"
#include "games/tron/thinking.h"

#include <bit>
#include <optional>
#include <vector>

namespace tron
{
/// The riders move at once. The search plays safe, and lets the other answer with knowledge of its move.
template <std::size_t Words>
class DuelSearch
{
public:
    using Board = Bitboard<Words>;

    DuelSearch(const Board& free, unsigned stride, Effort& effort)
        : m_free(free), m_stride(stride), m_steps(StepsFor(stride)), m_chambers(stride), m_territory(stride),
          m_effort(effort), m_table(kTableSize)
    {
        for (Random random(0); std::uint64_t & key : m_keys)
            key = random.Next();
    }

    /// The index of the best direction, after searching one round deeper at a time. None if every move
    /// crashes.
    std::optional<std::uint8_t> BestWay(unsigned own, unsigned other, int mostRounds)
    {
        for (m_rounds = 1; m_rounds <= mostRounds && !IsOutOfEffort(); ++m_rounds)
        {
            m_wasCut = false;
            Maximize({own, other}, m_rounds, -kInfinite, kInfinite);
            if (!m_wasCut)
                break;
        }
        return m_bestWay;
    }

private:
    static constexpr int kInfinite = 100'000'000;
    static constexpr int kWin = 10'000'000;
    static constexpr int kSureMove = 72;  ///< Once the riders are apart, a lead can no longer be taken away.
    static constexpr int kDraw = 0;
    static constexpr std::size_t kTableSize = 1U << 16U;

    struct Node
    {
        unsigned own = 0;
        unsigned other = 0;
        std::uint64_t trails = 0;  ///< A hash of the cells taken since the root.
    };

    /// The transposition table keeps bounds on a position's value, and its best move.
    struct Entry
    {
        std::uint32_t check = 0;
        int low = -kInfinite;
        int high = kInfinite;
        std::uint8_t rounds = 0;
        std::uint8_t way = 0;
    };

    /// The first round is always finished, so that there is a move.
    bool IsOutOfEffort() const { return m_rounds > 1 && m_effort.IsSpent(); }

    Entry& EntryFor(const Node& node, unsigned pending)
    {
        const std::uint64_t key =
            node.trails ^ std::rotl(m_keys[pending], 17) ^ std::rotl(m_keys[node.other], 41);
        Entry& entry = m_table[key % kTableSize];
        if (const auto check = static_cast<std::uint32_t>(key >> 32U); entry.check != check)
            entry = {.check = check, .way = m_lastBest[pending]};
        return entry;
    }

    bool CanMove(unsigned cell) const
    {
        return std::ranges::any_of(m_steps, [&](unsigned step) { return m_free.Has(cell + step); });
    }

    int Maximize(const Node& node, int rounds, int alpha, int beta)  // NOLINT(misc-no-recursion)
    {
        const bool isRoot = rounds == m_rounds;
        const bool ownCanMove = CanMove(node.own);
        if (!ownCanMove || (!isRoot && !CanMove(node.other)))
            return ownCanMove ? kWin + rounds : (CanMove(node.other) ? -kWin - rounds : kDraw);
        if (rounds == 0)
            return Evaluate(node);

        const Entry known = EntryFor(node, node.own);
        if (!isRoot && known.rounds >= rounds &&
            (known.low >= beta || known.high <= alpha || known.low == known.high))
            return known.high <= alpha ? known.high : known.low;

        int best = -kInfinite;
        std::uint8_t bestWay = isRoot ? m_bestWay.value_or(0) : known.way;
        for (std::uint8_t tried = 0, first = bestWay; tried < 4 && best < beta; ++tried)
        {
            const auto way = static_cast<std::uint8_t>((first + tried) % 4);
            if (!m_free.Has(node.own + m_steps[way]))
                continue;
            const int value = Minimize(node, node.own + m_steps[way], rounds, std::max(alpha, best), beta);
            if (IsOutOfEffort())
                return 0;
            if (value <= best)
                continue;
            best = value;
            bestWay = way;
            if (isRoot)
                m_bestWay = way;
        }
        Entry& entry = EntryFor(node, node.own);
        entry = {entry.check, best > alpha ? best : -kInfinite, best < beta ? best : kInfinite,
                 static_cast<std::uint8_t>(rounds), bestWay};
        m_lastBest[node.own] = bestWay;
        return best;
    }

    // NOLINTNEXTLINE(misc-no-recursion)
    int Minimize(const Node& node, unsigned ownNext, int rounds, int alpha, int beta)
    {
        int best = kWin + rounds;
        const Node half{node.own, node.other, ~node.trails};
        std::uint8_t bestWay = EntryFor(half, ownNext).way;
        for (std::uint8_t tried = 0, first = bestWay; tried < 4 && best > alpha; ++tried)
        {
            const auto way = static_cast<std::uint8_t>((first + tried) % 4);
            const unsigned otherNext = node.other + m_steps[way];
            if (!m_free.Has(otherNext))
                continue;
            int value = kDraw;
            if (otherNext != ownNext)
            {
                m_free.Flip(ownNext);
                m_free.Flip(otherNext);
                value = Maximize({ownNext, otherNext, node.trails ^ m_keys[ownNext] ^ m_keys[otherNext]},
                                 rounds - 1, alpha, std::min(beta, best));
                m_free.Flip(ownNext);
                m_free.Flip(otherNext);
            }
            if (value < best)
            {
                best = value;
                bestWay = way;
            }
        }
        EntryFor(half, ownNext).way = bestWay;
        return best;
    }

    /// A rider's territory is the cells that it can reach before the other.
    int Evaluate(const Node& node)
    {
        m_wasCut = true;
        m_effort.Spend((1 + kChamberCost) * Words);
        Board unclaimed = m_free;
        std::array<Board, 2> fronts{Board::Of(node.own), Board::Of(node.other)};
        std::array<Board, 2> lands{};
        for (;;)
        {
            const Board own = fronts[0].Neighbours(m_stride, unclaimed);
            const Board other = fronts[1].Neighbours(m_stride, unclaimed);
            const Board both = own | other;
            if (!both.Any())
                break;
            unclaimed = unclaimed.Without(both);
            fronts = {own, other};
            lands = {lands[0] | own.Without(other), lands[1] | other.Without(own)};
        }
        const bool areApart =
            !(lands[0] | Board::Of(node.own)).Neighbours(m_stride, m_free.Without(lands[0])).Any();
        if (!areApart)
            return Worth(lands[0], node.own) - Worth(lands[1], node.other);
        const int lead =
            m_chambers.MostMoves(lands[0], node.own) - m_chambers.MostMoves(lands[1], node.other);
        return kSureMove * lead;
    }

    /// Two thirds by the chambers that can be used, and one third by all the land, as the front line may yet
    /// move.
    int Worth(const Board& land, unsigned head)
    {
        const int sides = (land & m_free << 1).Count() + (land & m_free >> 1).Count() +
                          (land & m_free << m_stride).Count() + (land & m_free >> m_stride).Count();
        return kCellWorth * land.Count() + kSideWorth * sides + 2 * m_territory.Worth(m_free, land, head);
    }

    Board m_free;
    unsigned m_stride;
    std::array<unsigned, 4> m_steps;
    Chambers<Words> m_chambers;
    Territory<Words> m_territory;
    Effort& m_effort;
    std::vector<Entry> m_table;
    std::array<std::uint64_t, Board::kBits> m_keys{};
    std::array<std::uint8_t, Board::kBits>
        m_lastBest{};  ///< From each cell: a first guess for positions not in the table.
    int m_rounds = 0;
    bool m_wasCut = false;
    std::optional<std::uint8_t> m_bestWay;
};
}

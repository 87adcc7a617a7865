#include "games/tron/round.h"

namespace tron
{
Round::Round(const Arena& arena, bool isClassic, int mostStaleMoves)
    : m_board(arena.board), m_isClassic(isClassic), m_mostStaleMoves(mostStaleMoves)
{
    for (std::size_t rider = 0; rider < arena.starts.size(); ++rider)
    {
        m_riders.push_back({{arena.starts[rider]}, TurnQueue(arena.StartingHeading(rider))});
        m_board[arena.starts[rider]] = SymbolOf(rider);
    }
}

std::vector<std::size_t> Round::Riding() const
{
    std::vector<std::size_t> riding;
    for (std::size_t rider = 0; rider < m_riders.size(); ++rider)
        if (!m_riders[rider].hit)
            riding.push_back(rider);
    return riding;
}

bool Round::IsOver() const
{
    return Riding().size() <= 1 || m_staleMoves >= m_mostStaleMoves;
}

std::optional<std::size_t> Round::Winner() const
{
    const std::vector<std::size_t> riding = Riding();
    return riding.size() == 1 ? std::optional(riding.front()) : std::nullopt;
}

std::optional<Hit> Round::HitAt(Cell cell, std::size_t rider) const
{
    if (!m_board.Contains(cell) || m_board[cell] == '#')
        return Hit::Wall;
    if (m_board[cell] == SymbolOf(rider))
        return m_isClassic ? std::nullopt : std::optional(Hit::OwnTrail);
    return m_board[cell] == '.' ? std::nullopt : std::optional(Hit::OtherTrail);
}

void Round::Turn(std::size_t rider, Direction direction)
{
    if (!m_riders.at(rider).hit)
        m_riders[rider].steering.Press(direction);
}

std::vector<std::size_t> Round::Step()
{
    // All choose their cells, then all are judged, and only then does the board change. So order cannot
    // matter.
    const std::vector<std::size_t> riding = Riding();
    std::vector<Cell> next(m_riders.size());
    for (const std::size_t rider : riding)
        next[rider] = m_riders[rider].At() + m_riders[rider].steering.NextHeading();
    std::vector<std::size_t> crashed;
    for (const std::size_t rider : riding)
    {
        const bool isHeadOn = std::ranges::any_of(riding, [&](std::size_t other) {
            const bool swaps = next[rider] == m_riders[other].At() && next[other] == m_riders[rider].At();
            return other != rider && (next[rider] == next[other] || swaps);
        });
        m_riders[rider].hit = isHeadOn ? Hit::HeadOn : HitAt(next[rider], rider);
        if (m_riders[rider].hit)
            crashed.push_back(rider);
    }
    ++m_staleMoves;
    for (std::size_t rider = 0; rider < m_riders.size(); ++rider)
    {
        m_riders[rider].hasMoved = !m_riders[rider].hit;
        if (m_riders[rider].hit)
            continue;
        m_riders[rider].trail.push_back(next[rider]);
        if (std::exchange(m_board[next[rider]], SymbolOf(rider)) == '.')
            m_staleMoves = 0;
    }
    return crashed;
}
}

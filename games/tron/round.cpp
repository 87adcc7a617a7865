#include "games/tron/round.h"

namespace tron
{
Round::Round(const Arena& arena, const RoundRules& rules) : m_board(arena.board), m_rules(rules)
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
    return Riding().size() <= 1 || m_staleMoves >= m_rules.mostStaleMoves;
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
        return m_rules.isClassic ? std::nullopt : std::optional(Hit::OwnTrail);
    return m_board[cell] == '.' ? std::nullopt : std::optional(Hit::OtherTrail);
}

void Round::Turn(std::size_t rider, Direction direction)
{
    Rider& turning = m_riders.at(rider);
    if (turning.hit)
        return;
    turning.steering.Press(direction);
    if (const Direction heading = turning.steering.Heading();
        direction != heading && direction != Opposite(heading))
        turning.boost.Stop();
}

bool Round::StartBoost(std::size_t rider)
{
    Boost& boost = m_riders.at(rider).boost;
    if (!m_rules.hasBoost || m_riders[rider].hit || boost.IsOn())
        return false;
    boost.Start();
    return boost.IsOn();
}

std::vector<std::size_t> Round::Step()
{
    std::vector<std::size_t> crashed = Riding();
    std::vector<std::optional<Cell>> next(m_riders.size());
    for (const std::size_t rider : Riding())
        next[rider] = m_riders[rider].At() + m_riders[rider].steering.NextHeading();
    for (Rider& rider : m_riders)
        rider.cellsMoved = 0;
    ++m_staleMoves;
    MoveTo(next);
    if (!IsOver())
        MoveTo(BoostedCells());
    if (!IsOver() && m_rules.stepsInTheLead)
        CompareRooms();
    std::erase_if(crashed, [&](std::size_t rider) { return !m_riders[rider].hit; });
    return crashed;
}

/// All have chosen their cells, then all are judged, and only then does the board change. So order cannot
/// matter.
void Round::MoveTo(const std::vector<std::optional<Cell>>& next)
{
    const std::vector<std::size_t> riding = Riding();
    for (const std::size_t rider : riding)
        if (const std::optional<Cell>& cell = next[rider])
        {
            const bool isHeadOn = std::ranges::any_of(riding, [&](std::size_t other) {
                const bool swaps = cell == m_riders[other].At() && next[other] == m_riders[rider].At();
                return other != rider && (cell == next[other] || swaps);
            });
            m_riders[rider].hit = isHeadOn ? Hit::HeadOn : HitAt(*cell, rider);
        }
    for (const std::size_t rider : Riding())
        if (const std::optional<Cell>& cell = next[rider])
        {
            m_riders[rider].trail.push_back(*cell);
            ++m_riders[rider].cellsMoved;
            if (std::exchange(m_board[*cell], SymbolOf(rider)) == '.')
                m_staleMoves = 0;
        }
}

/// Nobody could react between the two cells of a step, so a boost stops short of whatever is ahead.
std::vector<std::optional<Cell>> Round::BoostedCells()
{
    std::vector<std::optional<Cell>> next(m_riders.size());
    for (const std::size_t index : Riding())
    {
        Rider& rider = m_riders[index];
        const Direction heading = rider.steering.Heading();
        const auto isTrail = [&](Cell cell) { return HitAt(cell, index).value_or(Hit::Wall) != Hit::Wall; };
        if (isTrail(rider.At() + Turned(heading, 1)) || isTrail(rider.At() + Turned(heading, 3)))
            rider.boost.Gain();
        if (HitAt(rider.At() + heading, index))
            rider.boost.Stop();
        if (!rider.boost.IsOn())
            continue;
        rider.boost.Spend();
        next[index] = rider.At() + heading;
    }
    return next;
}

void Round::CompareRooms()
{
    std::vector<std::optional<Cell>> heads(m_riders.size());
    for (const std::size_t rider : Riding())
        heads[rider] = m_riders[rider].At();
    m_rooms = RoomsOf(m_board, heads);
    const std::optional<std::size_t> leader = m_rooms ? m_rooms->Leader() : std::nullopt;
    m_stepsLed = std::exchange(m_leader, leader) == leader && leader ? m_stepsLed + 1 : 0;
    if (m_stepsLed != m_rules.stepsInTheLead)
        return;
    for (const std::size_t rider : Riding())
        if (rider != leader)
            m_riders[rider].hit = Hit::LessRoom;
}
}

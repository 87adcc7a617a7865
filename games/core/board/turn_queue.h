// The steering of something that cannot stop or reverse, as in Snake and Tron.
#pragma once

#include "games/core/board/grid.h"

#include <optional>

/// Two quick turns within one step both count, one a step.
class TurnQueue
{
public:
    explicit TurnQueue(Direction heading = Direction::Right) : m_heading(heading) {}

    void Press(Direction direction)
    {
        const Direction last = LastHeading();
        if (direction != last && direction != Opposite(last) && m_turns.size() < kMostTurns)
            m_turns.push_back(direction);
    }

    Direction NextHeading()
    {
        if (!m_turns.empty())
        {
            m_heading = m_turns.front();
            m_turns.erase(m_turns.begin());
        }
        return m_heading;
    }

    Direction Heading() const { return m_heading; }

    /// The turn to the side that the target is on; none if it lies straight ahead or behind.
    std::optional<Direction> TurnToward(Cell from, Cell target) const
    {
        for (const Direction side : {Turned(LastHeading(), 1), Turned(LastHeading(), 3)})
            if (DistanceAlong(from, target, side) > 0)
                return side;
        return std::nullopt;
    }

private:
    Direction LastHeading() const { return m_turns.empty() ? m_heading : m_turns.back(); }
    static constexpr std::size_t kMostTurns = 3;

    Direction m_heading;
    std::vector<Direction> m_turns;
};

/// How many cells in a row, beyond `from`, hold the symbol.
inline int RunLength(const Grid<char>& board, Cell from, Direction direction, char symbol)
{
    int length = 0;
    for (Cell cell = from + direction; board.Holds(cell, symbol); cell = cell + direction)
        ++length;
    return length;
}

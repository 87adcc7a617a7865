// The steering of something that cannot stop or reverse, as in Snake and Tron.
#pragma once

#include "games/core/grid.h"

/// Two quick turns within one step both count, one a step.
class TurnQueue
{
public:
    explicit TurnQueue(Direction heading = Direction::Right) : m_heading(heading) {}

    void Press(Direction direction)
    {
        const Direction last = m_turns.empty() ? m_heading : m_turns.back();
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

private:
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

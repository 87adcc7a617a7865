// One snake's body, and its steering.
#pragma once

#include "games/core/board/turn_queue.h"

#include <deque>

namespace snake
{
enum class Crash
{
    Rock,
    Itself,
    Boundary,
    OtherSnake,
    Scorpion
};

class Serpent
{
public:
    /// Two cells long.
    Serpent(Size desert, Cell head, Direction heading);

    /// Head first.
    const std::deque<Cell>& Body() const { return m_body; }
    Cell Head() const { return m_body.front(); }
    Direction Heading() const { return m_steering.Heading(); }
    bool Covers(Cell cell) const { return m_isBody.Holds(cell, true); }
    /// The cell that the tail is leaving is free.
    bool Blocks(Cell cell) const { return Covers(cell) && (cell != m_body.back() || m_growth > 0); }
    /// The steps for which its tail will stay where it is.
    int Growth() const { return m_growth; }
    std::optional<Crash> GetCrash() const { return m_crash; }
    /// For drawing: where the tail was before the last step.
    Cell LastTail() const { return m_lastTail; }
    /// It has been put down, and has not moved yet.
    bool IsAtStart() const { return m_isAtStart; }

    const TurnQueue& Steering() const { return m_steering; }
    TurnQueue& Steering() { return m_steering; }
    void Grow(int cells) { m_growth += cells; }
    void MoveTo(Cell next);
    void Stop(Crash crash);

private:
    TurnQueue m_steering;
    std::deque<Cell> m_body;
    Grid<bool> m_isBody;
    Cell m_lastTail;
    int m_growth = 0;
    bool m_isAtStart = true;
    std::optional<Crash> m_crash;
};
}

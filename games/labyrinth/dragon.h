// How the dragon moves.
#pragma once

#include "games/core/support/random.h"
#include "games/labyrinth/labyrinth.h"

namespace labyrinth
{
/// Straight on while it can; at a wall, either way that is open; back only in a dead end.
std::vector<Direction> DragonsWays(const Labyrinth& labyrinth, Cell cell, Direction heading);

/// It pays no heed to the player, so a copy of it can be sent ahead to see where it will go.
class Dragon
{
public:
    Dragon() = default;
    Dragon(Cell cell, Direction heading, Seed seed)
        : m_cell(cell), m_from(cell), m_heading(heading), m_random(seed)
    {
    }

    void Step(const Labyrinth& labyrinth);

    Cell At() const { return m_cell; }
    Cell From() const { return m_from; }

    /// The way that its next step goes.
    Direction Heading() const { return m_heading; }

private:
    Cell m_cell;
    Cell m_from;
    Direction m_heading = Direction::Up;
    Random m_random{0};
};

/// The dragon kills from any cell that shares a side with the player's.
inline bool IsDeadly(Cell dragon, Cell player)
{
    return Steps(dragon, player) <= 1;
}
}

#include "games/labyrinth/dragon.h"

namespace labyrinth
{
std::vector<Direction> DragonsWays(const Labyrinth& labyrinth, Cell cell, Direction heading)
{
    if (labyrinth.IsFloor(cell + heading))
        return {heading};
    std::vector<Direction> ways{Turned(heading, 1), Turned(heading, 3)};
    std::erase_if(ways, [&](Direction way) { return !labyrinth.IsFloor(cell + way); });
    return ways.empty() ? std::vector{Opposite(heading)} : ways;
}

void Dragon::Step(const Labyrinth& labyrinth)
{
    m_from = m_cell;
    m_cell = m_cell + m_heading;
    m_heading = m_random.Pick(DragonsWays(labyrinth, m_cell, m_heading));
}
}

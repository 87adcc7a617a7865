#include "games/maze/mouse/mouse_bot.h"

#include "games/core/board/path_search.h"

namespace maze
{
namespace
{
Direction Facing(const MouseGame& game)
{
    return Turned(Direction::Up, game.Now().heading / 2);
}
}

std::vector<Cell> FloodMouse::WayTo(const std::vector<Cell>& targets, const MouseGame& game) const
{
    const auto seemsOpen = [&](Cell from, Direction side) {
        return !game.GetMaze().HasWall(from, side) || (!m_hasVisited[from] && !m_hasVisited[from + side]);
    };
    const Grid<int> steps = Distances(m_hasVisited.GetSize(), targets, seemsOpen);
    std::vector<Cell> way{game.CellNow()};
    for (Direction heading = Facing(game); steps[way.back()] > 0; way.push_back(way.back() + heading))
        while (!steps.Holds(way.back() + heading, steps[way.back()] - 1) || !seemsOpen(way.back(), heading))
            heading = Turned(heading, 1);
    return way;
}

std::vector<Command> FloodMouse::Decide(const MouseGame& game)
{
    const Size size = game.GetMaze().GetSize();
    if (game.Ticks() == 0)
        m_hasVisited = Grid<bool>(size, false);
    m_hasVisited[game.CellNow()] = true;

    const std::vector<Cell> goal = MiddleCells(size);
    const bool isInGoal = std::ranges::count(goal, game.CellNow()) > 0;
    m_isGoingHome = (m_isGoingHome || isInGoal) && !game.Now().IsAtStart();
    const std::vector<Cell> way = WayTo(m_isGoingHome ? std::vector<Cell>{{0, size.height - 1}} : goal, game);
    if (way.size() == 1 || (m_isRacing && isInGoal))
        return {kRetire()};
    const auto isKnown = [&](Cell cell) { return m_hasVisited.Holds(cell, true); };
    if (game.Now().IsAtStart())
        m_isRacing = std::ranges::all_of(way, isKnown);

    const Direction heading = Facing(game);
    if (way[1] != way[0] + heading)
        return {kSpin(way[1] == way[0] + Turned(heading, -1) ? -2 : 2)};
    std::size_t cells = 1;
    while (cells + 1 < way.size() && isKnown(way[cells]) && way[cells + 1] == way[cells] + heading)
        ++cells;
    return {kForward(static_cast<int>(cells))};
}
}

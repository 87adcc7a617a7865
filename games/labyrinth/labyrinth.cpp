#include "games/labyrinth/labyrinth.h"

#include "games/core/board/path_search.h"

namespace labyrinth
{
Labyrinth::Labyrinth(const Level& level) : m_board(level.board)
{
    const Size size = GetSize();
    if (size.width < 3 || size.height < 3)
        throw level.ErrorAt({}, Message("the board must be at least 3 x 3, with its wall border"));
    for (const Cell cell : Floor())
        if (size.IsOnEdge(cell))
            throw level.ErrorAt(cell, Message("the border must be wall, but column %s is floor", cell.x + 1));
    m_stepsToExit = StepsFrom(Exit());
}

std::vector<Cell> Labyrinth::Floor() const
{
    std::vector<Cell> floor = GetSize().Cells();
    std::erase_if(floor, [&](Cell cell) { return !IsFloor(cell); });
    return floor;
}

Grid<int> Labyrinth::StepsFrom(Cell cell) const
{
    return DistancesOver(GetSize(), cell, [&](Cell each) { return IsFloor(each); });
}

std::vector<Cell> Labyrinth::ShortestRoute() const
{
    return PathToSource(m_stepsToExit, Start(), [](Cell, Direction) { return true; });
}

std::optional<Cell> Labyrinth::Bottleneck() const
{
    // A bottleneck lies on the shortest route, with no detour from before it to after it.
    const std::vector<Cell> route = ShortestRoute();
    constexpr int unvisited = -1;
    Grid<int> placeOnRoute(GetSize(), unvisited);
    for (int place = 0; const Cell cell : route)
        placeOnRoute[cell] = place++;

    int farthest = 0;
    for (std::size_t place = 0; place + 1 < route.size(); ++place)
    {
        if (place > 0 && farthest <= static_cast<int>(place))
            return route[place];
        for (std::vector<Cell> detour{route[place]}; !detour.empty();)
        {
            const Cell cell = detour.back();
            detour.pop_back();
            for (const Direction direction : kDirections)
            {
                const Cell next = cell + direction;
                farthest = std::max(farthest, placeOnRoute[next]);
                if (IsFloor(next) &&
                    std::exchange(placeOnRoute[next], std::max(placeOnRoute[next], 0)) == unvisited)
                    detour.push_back(next);
            }
        }
    }
    return std::nullopt;
}

Verdict Labyrinth::CheckRoutes() const
{
    if (!IsFloor(Start()))
        return Verdict::Unplayable(Message("the start, at the bottom left, is a wall"), Start());
    if (!IsFloor(Exit()))
        return Verdict::Unplayable(Message("the exit, at the top right, is a wall"), Exit());
    if (StepsToExit(Start()) == kUnreachable)
        return Verdict::Unplayable(Message("the exit cannot be reached from the start"), Exit());
    if (const auto cell = Bottleneck())
        return Verdict::Unplayable(
            Message("there must be two separate routes to the exit, but all pass %s", PlaceText(*cell)),
            cell);
    return {};
}
}

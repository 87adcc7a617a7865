#include "games/maze/maze.h"

#include "games/core/board/path_search.h"

namespace maze
{
namespace
{
bool IsVertical(Direction side)
{
    return side == Direction::Left || side == Direction::Right;
}

auto OpenWays(const Maze& maze)
{
    return [&maze](Cell from, Direction side) { return !maze.HasWall(from, side); };
}
}

Maze::Maze(const Level& level)
    : m_walls(SizeInCells(level), 0), m_isGoal(GetSize(), false),
      m_cellSize(100 * kFinePerUnit / GetSize().LongerSide())
{
    ReadWalls(level);
    ReadMarks(level);
}

void Maze::ReadWalls(const Level& level)
{
    for (const Cell cell : m_walls.Cells())
        for (const Direction side : kDirections)
            if (level.board[TextPlace(cell, side)] != ' ' || !m_walls.Contains(cell + side))
                m_walls[cell] |= static_cast<std::uint8_t>(1 << static_cast<int>(side));
}

void Maze::ReadMarks(const Level& level)
{
    m_start = level.board.Find('S').empty() ? Cell{0, GetSize().height - 1}
                                            : CellOfPlace(level.Only('S', Message("start")));
    for (const Cell place : level.board.Find('G'))
        m_isGoal[CellOfPlace(place)] = true;
    m_goals = m_isGoal.Find(true);
    if (!m_goals.empty())
        return;

    const Grid<int> distances = Distances(GetSize(), {m_start}, OpenWays(*this));
    m_goals = {std::ranges::max(distances.Cells(), {}, [&](Cell cell) { return distances[cell]; })};
    m_isGoal[m_goals.front()] = true;
}

Grid<int> Maze::StepsTo(std::vector<Cell> cells) const
{
    return Distances(GetSize(), std::move(cells), OpenWays(*this));
}

std::vector<Cell> Maze::RouteFrom(Cell cell) const
{
    return PathToSource(StepsToGoal(), cell, OpenWays(*this));
}

FinePoint Maze::Centre(Cell cell) const
{
    return {cell.x * m_cellSize + m_cellSize / 2, cell.y * m_cellSize + m_cellSize / 2};
}

Cell Maze::CellAt(FinePoint point) const
{
    return {std::clamp(point.x / m_cellSize, 0, GetSize().width - 1),
            std::clamp(point.y / m_cellSize, 0, GetSize().height - 1)};
}

Wall Maze::Side(Cell cell, Direction side) const
{
    const FinePoint from{(cell.x + (side == Direction::Right ? 1 : 0)) * m_cellSize,
                         (cell.y + (side == Direction::Down ? 1 : 0)) * m_cellSize};
    return {from, IsVertical(side) ? FinePoint{from.x, from.y + m_cellSize}
                                   : FinePoint{from.x + m_cellSize, from.y}};
}

std::optional<Wall> Maze::Across(Cell cell) const
{
    const auto middleOf = [&](Direction side) {
        const auto [from, to] = Side(cell, side);
        return FinePoint{from.x + (to.x - from.x) / 2, from.y + (to.y - from.y) / 2};
    };
    for (const Direction side : {Direction::Up, Direction::Left})
        if (HasWall(cell, side) && HasWall(cell, Opposite(side)))
            return Wall{middleOf(side), middleOf(Opposite(side))};
    return std::nullopt;
}

std::vector<Wall> Maze::Walls() const
{
    std::vector<Wall> walls;
    for (const Cell cell : m_walls.Cells())
        for (const Direction side : kDirections)
        {
            const bool belongsToNeighbour =
                (side == Direction::Right || side == Direction::Down) && m_walls.Contains(cell + side);
            const Direction along = IsVertical(side) ? Direction::Down : Direction::Right;
            const auto continuesAt = [&](Cell next) { return m_walls.Contains(next) && HasWall(next, side); };
            if (belongsToNeighbour || !HasWall(cell, side) || continuesAt(cell + Opposite(along)))
                continue;
            Cell last = cell;
            while (continuesAt(last + along))
                last = last + along;
            walls.push_back({Side(cell, side).from, Side(last, side).to});
        }
    return walls;
}

Area Maze::Inset(Cell cell) const
{
    const FinePoint centre = Centre(cell);
    const int half = Length(340);
    return {{centre.x - half, centre.y - half}, {centre.x + half, centre.y + half}};
}

Area Maze::StartArea() const
{
    return Inset(m_start);
}

Area Maze::GoalArea(Cell goal) const
{
    const auto joins = [&](Direction side) { return !HasWall(goal, side) && IsGoal(goal + side); };
    Area area = Inset(goal);
    if (joins(Direction::Right))
        area.bottomRight.x += m_cellSize - 2 * Length(340);
    if (joins(Direction::Down))
        area.bottomRight.y += m_cellSize - 2 * Length(340);
    return area;
}

Verdict CheckLayout(const Maze& maze)
{
    if (maze.IsGoal(maze.Start()))
        return Verdict::Unplayable(Message("the start is walled in, or is itself the goal"), maze.Start());
    if (maze.RouteFrom(maze.Start()).empty())
        return Verdict::Unplayable(
            Message("the goal at %s is walled off from the start", PlaceText(maze.Goals().front())),
            maze.Goals().front());
    return {};
}
}

#include "games/maze/maze.h"

#include "games/core/path_search.h"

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

/// Throws unless the character at this place is one that the format allows there.
void RequireFitting(const Level& level, Cell place)
{
    const bool onPostRow = place.y % 2 == 0;
    const bool onPostColumn = place.x % 4 == 0;
    const char found = level.board[place];
    const auto require = [&](bool fits, const std::string& expected) {
        if (!fits)
            throw level.ErrorAt(place, "column " + std::to_string(place.x + 1) + " should hold " + expected);
    };
    if (onPostRow && onPostColumn)
        require(found == 'o', "a post (o or +)");
    else if (onPostRow)
        require((found == '-' || found == ' ') && found == level.board[{place.x / 4 * 4 + 2, place.y}],
                "part of a whole wall (---) or of a whole gap");
    else if (onPostColumn)
        require(found == '|' || found == ' ', "a wall (|) or a space");
    else
        require(found == ' ' || found == 'S' || found == 'G', "a space, S or G");
}

Size SizeInCells(const Level& level)
{
    const Size text = level.board.GetSize();
    for (const Cell place : text.Cells())
        if (place.x < (text.width - 1) / 4 * 4 + 1)
            RequireFitting(level, place);
    if (text.width % 4 != 1 || text.width == 1)
        throw level.ErrorAt({}, "a row must end on a post: o---o---o");
    if (text.height % 2 != 1 || text.height == 1)
        throw level.ErrorAt({0, text.height - 1},
                            "the maze must have a row of cells, and end on a row of posts");
    return {text.width / 4, text.height / 2};
}
}

Cell TextPlace(Cell cell)
{
    return {cell.x * 4 + 2, cell.y * 2 + 1};
}

Cell TextPlace(Cell cell, Direction side)
{
    return {TextPlace(cell).x + Offset(side).x * 2, TextPlace(cell).y + Offset(side).y};
}

Grid<char> WalledBoard(Size size)
{
    Grid<char> board({size.width * 4 + 1, size.height * 2 + 1}, ' ');
    for (const Cell place : board.Cells())
        board[place] =
            std::string_view(place.y % 2 == 0 ? "o---" : "|   ")[static_cast<std::size_t>(place.x % 4)];
    return board;
}

void SetWall(Grid<char>& board, Cell cell, Direction side, bool present)
{
    const Cell middle = TextPlace(cell, side);
    if (IsVertical(side))
        board[middle] = present ? '|' : ' ';
    else
        for (const int dx : {-1, 0, 1})
            board[{middle.x + dx, middle.y}] = present ? '-' : ' ';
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
    const auto cellOf = [](Cell place) { return Cell{place.x / 4, place.y / 2}; };
    m_start =
        level.board.Find('S').empty() ? Cell{0, GetSize().height - 1} : cellOf(level.Only('S', "start"));
    for (const Cell place : level.board.Find('G'))
        m_isGoal[cellOf(place)] = true;
    m_goals = m_isGoal.Find(true);
    if (!m_goals.empty())
        return;

    const Grid<int> distances = Distances(GetSize(), {m_start}, OpenWays(*this));
    m_goals = {std::ranges::max(distances.Cells(), {}, [&](Cell cell) { return distances[cell]; })};
    m_isGoal[m_goals.front()] = true;
}

std::vector<Cell> Maze::RouteFrom(Cell cell) const
{
    return PathToSource(Distances(GetSize(), m_goals, OpenWays(*this)), cell, OpenWays(*this));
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

Verdict CheckMaze(const Level& level)
{
    const Maze maze(level);
    if (maze.IsGoal(maze.Start()))
        return Verdict::Unplayable("the start is walled in, or is itself the goal", maze.Start());
    if (maze.RouteFrom(maze.Start()).empty())
        return Verdict::Unplayable("the goal at " + PlaceText(maze.Goals().front()) +
                                       " is walled off from the start",
                                   maze.Goals().front());
    return {};
}

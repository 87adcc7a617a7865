// A maze's walls, start and goals, as cells and as shapes in the user scale.
#pragma once

#include "games/core/board/fine_point.h"
#include "games/maze/maze_text.h"

namespace maze
{
/// The centre line of a straight wall. The wall is every point within half its width of that line.
struct Wall
{
    FinePoint from;
    FinePoint to;
};

struct Area
{
    FinePoint topLeft;
    FinePoint bottomRight;

    bool Contains(FinePoint point) const
    {
        return point.x >= topLeft.x && point.x <= bottomRight.x && point.y >= topLeft.y &&
               point.y <= bottomRight.y;
    }
};

struct Disc
{
    FinePoint centre;
    int radius = 0;
};

class Maze
{
public:
    /// Throws InputError if the board is not in the micromouse format.
    explicit Maze(const Level& level);

    Size GetSize() const { return m_walls.GetSize(); }
    Cell Start() const { return m_start; }
    const std::vector<Cell>& Goals() const { return m_goals; }
    bool IsGoal(Cell cell) const { return m_isGoal.Holds(cell, true); }

    /// The boundary counts as a wall even where the file leaves a gap.
    bool HasWall(Cell cell, Direction side) const
    {
        return (m_walls[cell] >> static_cast<int>(side) & 1) != 0;
    }

    /// To the nearest of those cells, with every door open.
    Grid<int> StepsTo(std::vector<Cell> cells) const;
    Grid<int> StepsToGoal() const { return StepsTo(m_goals); }
    /// A shortest way from a cell to a goal, both included; empty if there is none.
    std::vector<Cell> RouteFrom(Cell cell) const;

    /// A length in thousandths of a cell, in fine units.
    int Length(int thousandths) const { return m_cellSize * thousandths / 1000; }
    int CellSize() const { return m_cellSize; }
    int WallWidth() const { return Length(100); }
    FinePoint Centre(Cell cell) const;
    Cell CellAt(FinePoint point) const;
    Wall Side(Cell cell, Direction side) const;

    /// The line across the middle of a cell, from a wall to the one opposite. None if it has no such pair.
    std::optional<Wall> Across(Cell cell) const;

    /// Walls that continue each other come as one.
    std::vector<Wall> Walls() const;

    Area StartArea() const;
    /// The areas of neighbouring goal cells meet, unless a wall parts them.
    Area GoalArea(Cell goal) const;

private:
    void ReadWalls(const Level& level);
    void ReadMarks(const Level& level);
    Area Inset(Cell cell) const;

    Grid<std::uint8_t> m_walls;
    Grid<bool> m_isGoal;
    Cell m_start;
    std::vector<Cell> m_goals;
    int m_cellSize = 0;
};

/// Whether the walls leave a way from the start to a goal.
Verdict CheckLayout(const Maze& maze);
}

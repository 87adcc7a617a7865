// Cells, directions and rectangular boards.
#pragma once

#include <algorithm>
#include <array>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <vector>

enum class Direction : std::uint8_t
{
    Up,
    Right,
    Down,
    Left
};

inline constexpr std::array kDirections{Direction::Up, Direction::Right, Direction::Down, Direction::Left};

/// The direction after that many clockwise quarter turns.
constexpr Direction Turned(Direction direction, int quarters)
{
    return static_cast<Direction>((static_cast<int>(direction) + quarters) & 3);
}

constexpr Direction Opposite(Direction direction)
{
    return Turned(direction, 2);
}

/// A place on a board, counted from 0 at the top left.
struct Cell
{
    int x = 0;
    int y = 0;

    friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell Offset(Direction direction)
{
    constexpr std::array<Cell, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return offsets[static_cast<std::size_t>(direction)];
}

constexpr Cell operator+(Cell cell, Direction direction)
{
    return {cell.x + Offset(direction).x, cell.y + Offset(direction).y};
}

/// The direction from a cell to one that shares a side with it.
constexpr Direction Toward(Cell from, Cell neighbour)
{
    if (from.x != neighbour.x)
        return neighbour.x > from.x ? Direction::Right : Direction::Left;
    return neighbour.y > from.y ? Direction::Down : Direction::Up;
}

/// How far `to` lies from `from` in that direction; negative if it lies the other way.
constexpr int DistanceAlong(Cell from, Cell to, Direction direction)
{
    return (to.x - from.x) * Offset(direction).x + (to.y - from.y) * Offset(direction).y;
}

/// The distance in four-way steps over an empty board.
inline int Steps(Cell a, Cell b)
{
    return std::abs(a.x - b.x) + std::abs(a.y - b.y);
}

/// The distance when a diagonal counts as one step.
inline int KingSteps(Cell a, Cell b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

struct Size
{
    int width = 0;
    int height = 0;

    constexpr int Area() const { return width * height; }
    constexpr int LongerSide() const { return std::max(width, height); }
    constexpr bool Contains(Cell cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x < width && cell.y < height;
    }

    constexpr bool IsOnEdge(Cell cell) const
    {
        return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
    }

    /// The cell's position in reading order.
    constexpr std::size_t IndexOf(Cell cell) const
    {
        return static_cast<std::size_t>(cell.y) * static_cast<std::size_t>(width) +
               static_cast<std::size_t>(cell.x);
    }

    /// Every cell, in reading order.
    std::vector<Cell> Cells() const
    {
        std::vector<Cell> cells;
        cells.reserve(static_cast<std::size_t>(Area()));
        for (int y = 0; y < height; ++y)
            for (int x = 0; x < width; ++x)
                cells.push_back({x, y});
        return cells;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// One value for each cell of a board.
template <class T>
class Grid
{
public:
    Grid() = default;
    Grid(Size size, const T& value) : m_size(size), m_values(static_cast<std::size_t>(size.Area()), value) {}

    Size GetSize() const { return m_size; }
    bool Contains(Cell cell) const { return m_size.Contains(cell); }
    std::vector<Cell> Cells() const { return m_size.Cells(); }

    decltype(auto) operator[](Cell cell) { return m_values[m_size.IndexOf(cell)]; }
    decltype(auto) operator[](Cell cell) const { return m_values[m_size.IndexOf(cell)]; }

    /// Whether the cell is on the board and holds that value.
    bool Holds(Cell cell, const T& value) const { return Contains(cell) && (*this)[cell] == value; }

    /// The cells that hold that value, in reading order.
    std::vector<Cell> Find(const T& value) const
    {
        std::vector<Cell> found = Cells();
        std::erase_if(found, [&](Cell cell) { return (*this)[cell] != value; });
        return found;
    }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size m_size;
    std::vector<T> m_values;
};

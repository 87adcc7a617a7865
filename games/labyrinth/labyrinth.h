// A labyrinth's floor, and its routes from the start to the exit.
#pragma once

#include "games/core/levels/level.h"

namespace labyrinth
{
/// The torch lights the cells within this many of the player, in each axis.
inline constexpr int kSight = 3;

inline constexpr char kWall = '#';
// Floor with something on it. Only the hunt heeds these.
inline constexpr char kLair = 'D';
inline constexpr char kKey = 'K';
inline constexpr char kTreasure = '$';
inline constexpr char kBones = 'B';

/// The bottom left and the top right, inside the border of a board of that size.
constexpr Cell StartCell(Size size)
{
    return {1, size.height - 2};
}

constexpr Cell ExitCell(Size size)
{
    return {size.width - 2, 1};
}

class Labyrinth
{
public:
    /// Throws InputError unless a wall borders the board.
    explicit Labyrinth(const Level& level);

    Size GetSize() const { return m_board.GetSize(); }
    bool IsFloor(Cell cell) const { return m_board.Contains(cell) && m_board[cell] != kWall; }
    std::vector<Cell> Floor() const;
    Cell Start() const { return StartCell(GetSize()); }
    Cell Exit() const { return ExitCell(GetSize()); }
    int StepsToExit(Cell cell) const { return m_stepsToExit[cell]; }

    /// Along the corridors, to every cell.
    Grid<int> StepsFrom(Cell cell) const;

    /// From the start to the exit; empty if there is no way.
    std::vector<Cell> ShortestRoute() const;

    /// A cell between them that every route must pass. If there is none, two routes share no cell (Menger's
    /// theorem).
    std::optional<Cell> Bottleneck() const;

    /// The faults that have nothing to do with the dragon.
    Verdict CheckRoutes() const;

private:
    Grid<char> m_board;
    Grid<int> m_stepsToExit;
};
}

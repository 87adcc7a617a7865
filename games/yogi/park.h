// A park: where one can walk, where the baskets are, and where each ranger is at any time.
#pragma once

#include "games/core/levels/level.h"

namespace yogi
{
/// A ranger takes one step in the time that Yogi takes this many.
inline constexpr int kStepsPerRangerStep = 3;

/// A ranger's beat: a straight track that is walked to and fro.
struct Ranger
{
    Cell first;  ///< The track's left or top end.
    Direction along = Direction::Right;
    int length = 0;  ///< In steps.
    int startOffset = 0;

    Cell At(std::int64_t step) const;
    Cell Last() const { return At(length - startOffset); }
    int Period() const { return std::max(1, 2 * length); }
    bool Reaches(Cell cell, std::int64_t step) const { return KingSteps(At(step), cell) <= 1; }
    bool EverReaches(Cell cell) const;
};

class Park
{
public:
    /// Throws InputError unless there is exactly one entrance.
    explicit Park(const Level& level);

    Size GetSize() const { return m_board.GetSize(); }
    bool IsOpen(Cell cell) const
    {
        return m_board.Contains(cell) && m_board[cell] != 'T' && m_board[cell] != 'M';
    }
    Cell Entrance() const { return m_entrance; }
    std::vector<Cell> Baskets() const { return m_board.Find('B'); }
    const std::vector<Ranger>& Rangers() const { return m_rangers; }

    /// Whether a ranger is within one cell of this one, after that many of the rangers' steps.
    bool IsWatched(Cell cell, std::int64_t step) const;

    /// Whether one ranger, on a very short track, never leaves the cell's side.
    bool IsAlwaysWatched(Cell cell) const;

private:
    void AddRanger(Cell cell, Direction along);

    Grid<char> m_board;
    Cell m_entrance;
    std::vector<Ranger> m_rangers;
    Grid<std::vector<std::uint16_t>> m_passers;  ///< For each cell, the rangers who ever reach it.
};
}

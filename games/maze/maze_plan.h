// What every maze notation comes down to: the walls around each cell, and the cells that are marked.
#pragma once

#include "games/maze/maze_text.h"

namespace maze
{
class MazePlan
{
public:
    /// It starts with no walls. Throws InputError if the size is outside the limits.
    explicit MazePlan(Size cells);

    Size GetSize() const { return m_cells; }
    void AddWall(Cell cell, Direction side) { SetWall(m_board, cell, side, true); }
    /// One of kCellMarks; any other symbol marks nothing.
    void Mark(Cell cell, char symbol);

    /// The board in our own notation, with a closed boundary. Gaps in the outer wall give the start and the
    /// end, unless those are marked.
    Grid<char> Board() const;

private:
    Size m_cells;
    Grid<char> m_board;
};

/// Room for cells of up to 16 x 8 characters. MazePlan holds the limit in cells.
inline constexpr Size kMostTextPerCell{16, 8};

/// The level's name and comments, with the plan as its board. Throws InputError.
Level Redrawn(Level level, const MazePlan& plan);

/// A character, or a cell of a spreadsheet, for each tile. Throws InputError.
Level ReadTiles(const std::vector<std::string>& lines);
/// Whether most lines are rows of 0 and 1, as opposed to the numbers of a .num file.
bool AreDigitTiles(const std::vector<std::string>& lines);
}

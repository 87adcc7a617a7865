// A maze as the characters of the micromouse format.
#pragma once

#include "games/core/levels/level_reader.h"

namespace maze
{
/// A maze file gives each cell four characters by two, counting its walls.
inline constexpr Size kMazeTextPerCell{4, 2};

/// What a cell may hold besides the start (S) or a goal (G).
inline constexpr char kGate = 'D';
inline constexpr char kPatrolAcross = 'H';
inline constexpr char kPatrolUpDown = 'V';
inline constexpr char kWindmill = 'W';
inline constexpr char kGem = '$';
/// Each key opens the doors at its own place in the other list.
inline constexpr std::string_view kKeys = "JKL";
inline constexpr std::string_view kDoors = "PQR";
inline constexpr std::string_view kCellMarks = "SGDHVW$JKLPQR";

/// Where the middle of a cell, or of one of its sides, is on a maze file's board.
Cell TextPlace(Cell cell);
Cell TextPlace(Cell cell, Direction side);
/// The cell that a place on that board lies in.
Cell CellOfPlace(Cell place);

LevelSyntax MazeSyntax();

/// Throws InputError if the board is not in the format, with its posts `pitch` characters apart.
Size SizeInCells(const Level& level, Size pitch = kMazeTextPerCell);

/// A board of that many cells, with every wall present.
Grid<char> WalledBoard(Size size);
void SetWall(Grid<char>& board, Cell cell, Direction side, bool present);
}

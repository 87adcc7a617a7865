// A desert: where the snake starts, where food may lie, and the closed tour that proves it can be filled.
#pragma once

#include "games/snake/terrain.h"

namespace snake
{
inline constexpr std::string_view kWildName = StoredText("Wild Desert");  ///< Of every generated one.

Cell CentreOf(const Grid<char>& board);

/// The directions with room for the rattle behind the head, and the most free cells ahead (up to three).
std::vector<Direction> StartingHeadings(const Grid<char>& board, Cell head);
/// Of those, of which there must be one, the one with the longest run.
Direction RoomiestHeading(const Grid<char>& board, Cell head);
std::optional<Cell> NestIn(const Terrain& terrain);

/// The sand that the snake can reach and leave again: no sealed pocket, no dead end, and no scorpion's track.
std::vector<Cell> FoodCells(const Terrain& terrain);

/// Every sand cell once, each next to the one before and the last next to the first.
/// Empty unless the sand is made of connected 2 x 2 blocks.
std::vector<Cell> ClosedTour(const Grid<char>& board);

/// Throws InputError if the level is malformed.
Verdict CheckDesert(const Level& level);

/// Built from 2 x 2 blocks, so that it has a closed tour. An odd side gets a line of rocks along its end.
Level GenerateDesert(Seed seed, Size size);
/// The same with a tunnel, and perhaps with scorpions and open edges.
Level GenerateLivelyDesert(Seed seed, Size size);
}

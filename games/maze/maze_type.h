// The Maze's entry in the catalogue, and the parts that it is made of.
#pragma once

#include "games/core/game_type.h"

namespace maze
{
const GameType& MazeType();
RulesHistory MazeHistory();

struct Rules : SharedRules
{
    bool hasDiagonals = true;  ///< Two keys that are held together both gather speed.
};
Rules RulesOf(int version);

StarRules MazeStars();
Editing MazeEditing();
/// Every cell can be reached. The start is at the bottom left, and the goal as far from it as can be.
Level GenerateMaze(Seed seed, Size size);

/// Tells the notation from the text: posts and walls, tiles, or lines of numbers.
Level ReadMazeText(std::string_view text);

/// A byte for each cell of a square maze. None if the bytes are text.
std::optional<Level> ReadBinaryMaze(std::string_view bytes);
}

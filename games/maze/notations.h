// Reads mazes as generators and simulators write them. Each notation gives a level in our own.
// docs/formats.md shows them. All of these throw InputError.
#pragma once

#include "games/core/levels/level.h"

namespace maze
{
/// Tells the notation from the text: posts and walls, blocks, or lines of numbers.
Level ReadMazeText(std::string_view text);

/// A byte for each cell of a square maze. None if the bytes are text.
std::optional<Level> ReadBinaryMaze(std::string_view bytes);
}

// What a program has drawn on the board, to show its thinking. It is no part of the game, or of a replay.
#pragma once

#include "games/core/board/grid.h"

#include <optional>

struct SketchedCell
{
    static constexpr std::size_t kLongestText = 10;

    std::optional<std::array<std::uint8_t, 3>> color;  ///< Red, green and blue.
    std::array<bool, kDirections.size()> walls{};      ///< By direction.
    std::array<char, kLongestText + 1> text{};         ///< Printable ASCII, ended by a zero.
};

using Sketch = Grid<SketchedCell>;

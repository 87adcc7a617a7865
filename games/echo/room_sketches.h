// The kinds of generated room. A sketch is only a guess, which the generator then tries to solve.
#pragma once

#include "games/core/board/grid.h"
#include "games/core/support/random.h"

#include <optional>
#include <span>
#include <string_view>

namespace echo
{
struct RoomKind
{
    std::string_view name;
    std::string_view hint;
    Grid<char> (*sketch)(Size, Random&) = nullptr;
    int leastEchoes = 1;
    std::optional<char> piece;  ///< What the solution must make use of.
};

/// The first is two doors in a row.
std::span<const RoomKind> RoomKinds();
}

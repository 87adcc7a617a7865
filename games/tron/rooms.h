// The floor that is left to each rider, once no two of them can meet.
#pragma once

#include "games/core/board/grid.h"

#include <optional>

namespace tron
{
struct Rooms
{
    Grid<char> owners;       ///< The symbol of the rider who can reach the cell, or else '.'.
    std::vector<int> sizes;  ///< By rider.

    /// None while the two largest are alike.
    std::optional<std::size_t> Leader() const;
};

/// None while two can reach the same cell. `heads` has no cell for a rider who has crashed.
std::optional<Rooms> RoomsOf(const Grid<char>& board, const std::vector<std::optional<Cell>>& heads);
}

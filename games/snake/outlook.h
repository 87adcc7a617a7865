// What a snake can foresee of one step. The rival chooses by it, so it is part of the rules.
#pragma once

#include "games/snake/sands.h"

namespace snake
{
struct Outlook
{
    Direction way = Direction::Up;
    Cell next;
    /// The steps from there to each cell, which count on the tails to move on.
    Grid<int> steps;
    int room = 0;            ///< The cells that can be reached.
    bool hasWayOut = false;  ///< It can follow a tail, or has room for all of itself.

    /// The steps to the nearest of those cells; `otherwise` if that is fewer, or none can be reached.
    int StepsToNearest(const std::vector<Cell>& cells, int otherwise) const;
};

/// One for each step that hits nothing. `caution` is how many steps late each tail is taken to be.
std::vector<Outlook> OutlooksOf(const Sands& sands, std::size_t seat, int caution);

/// The computer's rival goes for food that is near, and neither darts in front of the player nor seals them
/// in if it can help it. None if it is trapped.
std::optional<Direction> RivalsWay(const Sands& sands, const std::vector<Cell>& foods, Random& random);
}

// A lookout's cone of sight.
#pragma once

#include "games/yogi/park.h"

namespace yogi
{
struct Cone
{
    /// It spreads this many cells to each side in kSpreadOver cells ahead.
    static constexpr int kSpread = 3;
    static constexpr int kSpreadOver = 5;

    Cell eye;
    Direction facing = Direction::Down;
    bool isHigh = false;  ///< From a tower it reaches farther, and over everything.

    /// In half cells.
    int Reach() const { return isHigh ? 17 : 11; }

    /// Whether the middle of the cell lies in it. Each obstacle casts the shadow of a disc that fills its
    /// cell.
    bool Covers(const Park& park, Cell cell) const;
    /// Those in which Yogi would be seen.
    std::vector<Cell> Cells(const Park& park) const;
};
}

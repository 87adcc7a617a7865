#include "games/core/board/fine_point.h"

#include <cmath>

FinePoint ToFine(double x, double y)
{
    constexpr double farthest = 1000;
    const double shrink = farthest / std::max({std::abs(x), std::abs(y), farthest});
    const auto fine = [&](double units) {
        return static_cast<int>(std::lround(units * shrink * kFinePerUnit));
    };
    return {fine(x), fine(y)};
}

FinePoint FineCorner(Cell cell, Size cells)
{
    const auto fine = [&](int place) { return place * 100 * kFinePerUnit / cells.LongerSide(); };
    return {fine(cell.x), fine(cell.y)};
}

FinePoint FineCentre(Cell cell, Size cells)
{
    return FineCorner({2 * cell.x + 1, 2 * cell.y + 1}, {2 * cells.width, 2 * cells.height});
}

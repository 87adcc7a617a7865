#include "games/yogi/sight.h"

namespace yogi
{
namespace
{
bool IsShadowed(const Park& park, Cell eye, Cell cell)
{
    const Cell ray{cell.x - eye.x, cell.y - eye.y};
    for (int y = std::min(0, ray.y); y <= std::max(0, ray.y); ++y)
        for (int x = std::min(0, ray.x); x <= std::max(0, ray.x); ++x)
            if (const int offRay = x * ray.y - y * ray.x;
                4 * offRay * offRay < ray.x * ray.x + ray.y * ray.y &&
                park.BlocksSight({eye.x + x, eye.y + y}))
                return true;
    return false;
}
}

bool Cone::Covers(const Park& park, Cell cell) const
{
    const int ahead = DistanceAlong(eye, cell, facing);
    const int aside = std::abs(DistanceAlong(eye, cell, Turned(facing, 1)));
    return aside * kSpreadOver <= ahead * kSpread &&
           4 * (ahead * ahead + aside * aside) <= Reach() * Reach() &&
           (isHigh || !IsShadowed(park, eye, cell));
}

std::vector<Cell> Cone::Cells(const Park& park) const
{
    std::vector<Cell> cells;
    for (int y = eye.y - Reach() / 2; y <= eye.y + Reach() / 2; ++y)
        for (int x = eye.x - Reach() / 2; x <= eye.x + Reach() / 2; ++x)
            if (const Cell cell{x, y}; park.EverBears(cell) && !park.IsCover(cell) && Covers(park, cell))
                cells.push_back(cell);
    return cells;
}
}

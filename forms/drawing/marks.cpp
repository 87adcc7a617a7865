#include "forms/drawing/marks.h"

#include <algorithm>
#include <iterator>
#include <tuple>

wxRegion ChangedRegion(const Marks& before, const Marks& now)
{
    const auto identity = [](const Mark& mark) {
        return std::tuple(mark.look, mark.box.x, mark.box.y, mark.box.width, mark.box.height);
    };
    // Two frames mostly begin alike, and that part need not be sorted.
    const auto [firstOld, firstNew] = std::ranges::mismatch(before, now, {}, identity, identity);
    Marks old(firstOld, before.end());
    Marks fresh(firstNew, now.end());
    std::ranges::sort(old, {}, identity);
    std::ranges::sort(fresh, {}, identity);
    Marks changed;
    std::ranges::set_symmetric_difference(old, fresh, std::back_inserter(changed), {}, identity, identity);

    wxRegion region;
    for (const Mark& mark : changed)
        region.Union(wxRect(wxPoint(mark.box.x & -kTile, mark.box.y & -kTile),
                            wxPoint(mark.box.GetRight() | (kTile - 1), mark.box.GetBottom() | (kTile - 1))));
    return region;
}

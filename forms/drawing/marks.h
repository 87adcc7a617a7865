// Finding what differs between two frames, without drawing them.
#pragma once

#include <vector>
#include <wx/gdicmn.h>
#include <wx/region.h>

/// What one drawing call covers.
struct Mark
{
    wxRect box;            ///< In pixels.
    std::size_t look = 0;  ///< A hash of what it draws there.
    bool isBitmap = false;
    bool isCover = false;  ///< See Canvas::Cover.
};

using Marks = std::vector<Mark>;

/// In pixels; a power of two. Each rectangle of a region has a cost, and whole tiles make for few of them.
inline constexpr int kTile = 16;

/// The tiles under the marks that only one of the frames has. Their order makes no difference.
wxRegion ChangedRegion(const Marks& before, const Marks& now);

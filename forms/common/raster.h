// Blending pictures and boxes into pixels in memory.
//
// A device context could do this, but it costs about as much for each call as these loops do for a whole
// sprite, and on Windows it neither smooths nor blends.
#pragma once

#include "forms/common/picture.h"

#include <algorithm>

/// Empty if there is none. Unlike wxRect::Intersect it is inline, which counts when drawing a frame.
inline wxRect Overlap(const wxRect& a, const wxRect& b)
{
    const int x = std::max(a.x, b.x);
    const int y = std::max(a.y, b.y);
    return {x, y, std::min(a.x + a.width, b.x + b.width) - x, std::min(a.y + a.height, b.y + b.height) - y};
}

/// With a radius of half its side, it is a circle. The border lies inside.
struct RoundedBox
{
    wxRect rect;
    int radius = 0;
    Argb fill = 0;
    Argb border = 0;
    int borderWidth = 0;
};

/// Rows of pixels that something else owns. Each call changes only `part`, which must lie both within the
/// pixels and within what is drawn.
class Raster
{
public:
    Raster(std::span<Argb> pixels, int width) : m_pixels(pixels), m_width(width) {}

    /// `source` may be this raster.
    void Copy(const Raster& source, const wxRect& part, wxPoint to);
    void Blend(const Picture& picture, wxPoint topLeft, const wxRect& part);
    void Blend(const RoundedBox& box, const wxRect& part);

private:
    Argb& At(wxPoint pixel) const { return m_pixels[static_cast<std::size_t>(pixel.y * m_width + pixel.x)]; }
    void Cover(const wxRect& rect, Argb color);
    void BlendEndRow(const RoundedBox& box, int radius, const wxRect& row);

    std::span<Argb> m_pixels;
    int m_width;
};

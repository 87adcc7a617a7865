// Blending pictures and boxes into pixels in memory.
//
// A device context could do this, but it costs about as much for each call as these loops do for a whole
// sprite, and on Windows it neither smooths nor blends.
#pragma once

#include <cstdint>
#include <span>
#include <vector>
#include <wx/colour.h>
#include <wx/gdicmn.h>
#include <wx/image.h>

/// 0xAARRGGBB, with the colours already multiplied by the alpha.
using Argb = std::uint32_t;

Argb ArgbOf(const wxColour& color);

inline bool IsOpaque(Argb color)
{
    return color >= 0xFF000000U;
}

struct Picture
{
    wxSize size;
    std::vector<Argb> pixels;
};

/// `opacity` is in percent.
Picture PictureOf(const wxImage& image, bool isPremultiplied, int opacity);
wxImage ImageOf(const Picture& picture);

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

    /// `source` is as large as the raster, and is moved by `shift`.
    void Copy(std::span<const Argb> source, const wxRect& part, wxPoint shift = {});
    void Blend(const Picture& picture, wxPoint topLeft, const wxRect& part);
    void Blend(const RoundedBox& box, const wxRect& part);

private:
    std::span<Argb> m_pixels;
    int m_width;
};

// Rectangles of pixels, and making one from another.
#pragma once

#include "forms/common/argb.h"

#include <span>
#include <vector>
#include <wx/colour.h>
#include <wx/gdicmn.h>
#include <wx/image.h>

Argb ArgbOf(const wxColour& color);
wxColour ColorOf(Argb color);

/// `count` pixels of a row, in a rectangle that is `width` wide.
template <class Pixel>
std::span<Pixel> RowOf(std::span<Pixel> pixels, int width, wxPoint first, int count)
{
    return pixels.subspan(static_cast<std::size_t>(first.y) * static_cast<std::size_t>(width) +
                              static_cast<std::size_t>(first.x),
                          static_cast<std::size_t>(count));
}

struct Picture
{
    wxSize size;
    std::vector<Argb> pixels;
};

Picture PictureOf(const wxImage& image, bool isPremultiplied);
wxImage ImageOf(const Picture& picture);

/// `opacity` is in percent.
Picture Faded(Picture picture, int opacity);

/// All of one colour, and as opaque as the stencil is bright.
Picture Stencilled(Picture stencil, Argb color);

Picture Mirrored(Picture picture);
Picture TurnedRight(const Picture& picture);

// SVG art as bitmaps of the size, angle and colour that a painter asks for.
#pragma once

#include "games/core/grid.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <wx/bitmap.h>
#include <wx/bmpbndl.h>
#include <wx/colour.h>

struct SpriteStyle
{
    std::optional<wxColour> tint;  ///< Replaces #ff00ff in the art.
    int degrees = 0;               ///< Clockwise.
    bool mirrored = false;
    int opacity = 100;  ///< In percent.
};

/// The angle that turns art which points right toward a direction.
int DegreesOf(Direction direction);

class Sprites
{
public:
    /// `name` is a path under res/art, without ".svg".
    const wxBitmap& Art(std::string_view name, int pixels, const SpriteStyle& style);

    /// Shapes are drawn as sprites too, because a Windows device context neither smooths nor blends.
    const wxBitmap& RoundedBox(wxSize pixels, int radius, const wxColour& fill, const wxColour& border,
                               int borderWidth);

private:
    const wxBitmap& Cached(const std::string& key, const std::function<wxBitmap()>& render);

    std::map<std::string, wxBitmap> m_bitmaps;
    std::size_t m_pixels = 0;
    std::size_t m_largest = 0;
};

/// Art for a control, at any scaling of the display.
wxBitmapBundle ArtBundle(std::string_view name, int size, const SpriteStyle& style = {});

/// "#RRGGBB"
std::string HexOf(const wxColour& color);

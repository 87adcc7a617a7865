// Smooth pictures, made from SVG at the size that a painter asks for, and kept for the next frame.
//
// On Windows a wxDC neither smooths nor blends what it draws, but it does blend a bitmap.
#pragma once

#include "games/core/board/grid.h"

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <wx/bitmap.h>
#include <wx/colour.h>
#include <wx/dc.h>

struct SpriteStyle
{
    std::optional<wxColour> tint;  ///< Replaces #ff00ff in the art.
    int degrees = 0;               ///< Clockwise.
    bool mirrored = false;
    int opacity = 100;  ///< In percent.
};

/// The angle that turns art which points right toward a direction.
int DegreesOf(Direction direction);

/// In pixels. With a radius of half its side, it is a circle. The border lies inside.
struct RoundedBox
{
    wxSize size;
    int radius = 0;
    wxColour fill;
    wxColour border;
    int borderWidth = 0;
};

/// A line of bold text, measured.
struct Lettering
{
    wxFont font;
    wxSize extent;
};

/// Each device has its own.
class Sprites
{
public:
    /// `name` is a path under res/art, without ".svg".
    wxBitmap Art(std::string_view name, int pixels, const SpriteStyle& style);
    wxBitmap Box(const RoundedBox& box);
    /// A polygon within a picture of that size, with a thin border.
    wxBitmap Patch(std::span<const wxPoint> corners, wxSize pixels, const wxColour& fill,
                   const wxColour& border);
    /// Art on a ground, as one opaque picture.
    wxBitmap Tile(std::string_view name, wxSize pixels, const wxColour& ground);

    /// `height` is that of the line, in pixels.
    Lettering Measure(wxDC& dc, const wxString& text, int height);

private:
    /// The numbers of the size and the style, and the name.
    using Key = std::pair<std::array<std::int64_t, 6>, std::string>;

    wxBitmap Kept(const Key& key, const std::function<wxBitmap()>& make);

    /// When the recent ones fill their room they become the older ones, so those that are not used again go.
    std::map<Key, wxBitmap> m_recent;
    std::map<Key, wxBitmap> m_older;
    int m_recentPixels = 0;
    int m_largestPixels = 0;  ///< The room holds a few of that size, such as the frames of a large picture.
    /// Measured on the device itself. On Windows, a bitmap's does not follow the screen's scaling.
    std::optional<double> m_pointsPerPixel;
    /// Not by wxString: in a pair, C++20 would compare the addresses of its characters.
    std::map<std::pair<int, std::wstring>, Lettering> m_letterings;
};

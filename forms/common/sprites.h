// SVG art and text as pictures of the size, angle and colour that a painter asks for, kept for the next
// frame.
#pragma once

#include "forms/common/picture.h"
#include "games/core/grid.h"

#include <functional>
#include <map>
#include <memory>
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
    const std::shared_ptr<const Picture>& Art(std::string_view name, int pixels, const SpriteStyle& style);

    /// `height` is that of the line, in pixels.
    const std::shared_ptr<const Picture>& Lettering(const wxString& text, int height, const wxColour& color);

    /// Makes all the art whose names begin so. Quarter turns, mirror images and fading are then quick.
    void Prepare(std::string_view prefix, int pixels, const std::optional<wxColour>& tint);

private:
    /// The numbers of the size and the style, and the name.
    using Key = std::pair<std::array<int, 5>, std::string>;

    const std::shared_ptr<const Picture>& Kept(Key key, const std::function<Picture()>& make);
    Picture Make(std::string_view name, int pixels, SpriteStyle style);

    std::map<Key, std::shared_ptr<const Picture>> m_pictures;
    std::size_t m_pixels = 0;
    std::size_t m_largest = 0;
};

/// Art for a control, at any scaling of the display.
wxBitmapBundle ArtBundle(std::string_view name, int size, const SpriteStyle& style = {});

/// "#RRGGBB"
std::string HexOf(const wxColour& color);

// The SVG pictures under res/art.
#pragma once

#include <optional>
#include <string>
#include <wx/bmpbndl.h>
#include <wx/colour.h>

/// `name` is a path under res/art, without ".svg". A tint replaces #ff00ff in the picture.
std::string ArtSvg(std::string_view name, const std::optional<wxColour>& tint = {});

/// Art for a control, at any scaling of the display.
wxBitmapBundle ArtBundle(std::string_view name, int size, const std::optional<wxColour>& tint = {});

/// "#RRGGBB"
std::string HexOf(const wxColour& color);

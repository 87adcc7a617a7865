#include "forms/widgets/art.h"

#include "games/core/support/resources.h"
#include "games/core/support/text.h"

std::string ArtSvg(std::string_view name, const std::optional<wxColour>& tint)
{
    const std::string_view svg = ResourceAt("res/art/" + std::string(name) + ".svg");
    return tint ? ReplaceAll(svg, "#ff00ff", HexOf(*tint)) : std::string(svg);
}

wxBitmapBundle ArtBundle(std::string_view name, int size, const std::optional<wxColour>& tint)
{
    return wxBitmapBundle::FromSVG(ArtSvg(name, tint).c_str(), {size, size});
}

std::string HexOf(const wxColour& color)
{
    return wxString::Format("#%02X%02X%02X", color.Red(), color.Green(), color.Blue()).utf8_string();
}

#include "forms/common/sprites.h"

#include "forms/common/lettering.h"
#include "games/core/resources.h"
#include "games/core/text.h"

#include <wx/image.h>

namespace
{
/// Resizing a window or mixing a colour makes many sprites that are never used again.
constexpr std::size_t kMostPixels = 1'500'000;

constexpr std::string_view kArtFolder = "res/art/";

std::string StyledArt(std::string_view name, const SpriteStyle& style)
{
    std::string svg(ResourceAt(std::string(kArtFolder).append(name) + ".svg"));
    if (style.tint)
        svg = ReplaceAll(std::move(svg), "#ff00ff", HexOf(*style.tint));
    svg.insert(svg.rfind("</svg>"), "</g>");
    svg.insert(svg.find('>') + 1, "<g transform='rotate(" + std::to_string(style.degrees) + " 50 50)" +
                                      (style.mirrored ? " matrix(-1 0 0 1 100 0)" : "") + "'>");
    return svg;
}

/// On GTK, some releases of wxWidgets 3.2 multiply an SVG's colours by their alpha once too often.
bool DarkensTranslucentColors()
{
    constexpr const char* halfWhite =
        "<svg width='2' height='2'><rect width='2' height='2' fill='#fff' opacity='0.5'/></svg>";
    static const bool darkens =
        wxBitmapBundle::FromSVG(halfWhite, {2, 2}).GetBitmap({2, 2}).ConvertToImage().GetRed(0, 0) < 200;
    return darkens;
}

}

int DegreesOf(Direction direction)
{
    return static_cast<int>(Turned(direction, 3)) * 90;
}

std::string HexOf(const wxColour& color)
{
    return wxString::Format("#%02X%02X%02X", color.Red(), color.Green(), color.Blue()).utf8_string();
}

const std::shared_ptr<const Picture>& Sprites::Art(std::string_view name, int pixels,
                                                   const SpriteStyle& style)
{
    Key key{{pixels, style.degrees, style.mirrored ? 1 : 0, style.opacity,
             style.tint ? static_cast<int>(style.tint->GetRGB()) : -1},
            std::string(name)};
    return Kept(std::move(key), [&] { return Make(name, pixels, style); });
}

const std::shared_ptr<const Picture>& Sprites::Lettering(const wxString& text, int height,
                                                         const wxColour& color)
{
    return Kept({{height, static_cast<int>(color.GetRGBA())}, "text:" + text.utf8_string()},
                [&] { return LetteringOf(text, height, color); });
}

const std::shared_ptr<const Picture>& Sprites::Kept(Key key, const std::function<Picture()>& make)
{
    if (const auto found = m_pictures.find(key); found != m_pictures.end())
        return found->second;
    if (m_pixels > kMostPixels + 3 * m_largest)
    {
        m_pictures.clear();
        m_pixels = m_largest = 0;
    }
    Picture picture = make();
    m_pixels += picture.pixels.size();
    m_largest = std::max(m_largest, picture.pixels.size());
    return m_pictures[std::move(key)] = std::make_shared<const Picture>(std::move(picture));
}

/// Rendering SVG is slow, so it starts from a plainer picture where it can.
Picture Sprites::Make(std::string_view name, int pixels, SpriteStyle style)
{
    if (const int opacity = std::exchange(style.opacity, 100); opacity != 100)
        return Faded(*Art(name, pixels, style), opacity);
    style.degrees = (style.degrees % 360 + 360) % 360;
    if (style.degrees >= 90)
    {
        style.degrees -= 90;
        return TurnedRight(*Art(name, pixels, style));
    }
    if (style.degrees == 0 && style.mirrored)
        return Mirrored(*Art(name, pixels, {style.tint}));
    return PictureOf(ArtBundle(name, pixels, style).GetBitmap({pixels, pixels}).ConvertToImage(),
                     DarkensTranslucentColors());
}

void Sprites::Prepare(std::string_view prefix, int pixels, const std::optional<wxColour>& tint)
{
    for (const Resource& art : ResourcesUnder(std::string(kArtFolder).append(prefix)))
        Art(art.path.substr(0, art.path.rfind('.')).substr(kArtFolder.size()), pixels, {tint});
}

wxBitmapBundle ArtBundle(std::string_view name, int size, const SpriteStyle& style)
{
    return wxBitmapBundle::FromSVG(StyledArt(name, style).c_str(), {size, size});
}

#include "forms/common/sprites.h"

#include "games/core/resources.h"
#include "games/core/text.h"

#include <span>
#include <wx/dcmemory.h>
#include <wx/image.h>

namespace
{
/// Resizing a window or mixing a colour makes many sprites that are never used again.
constexpr std::size_t kMostPixels = 1'500'000;

std::string StyledArt(std::string_view name, const SpriteStyle& style)
{
    std::string svg(ResourceAt("res/art/" + std::string(name) + ".svg"));
    if (style.tint)
        svg = ReplaceAll(std::move(svg), "#ff00ff", HexOf(*style.tint));
    svg.insert(svg.rfind("</svg>"), "</g>");
    svg.insert(svg.find('>') + 1, "<g transform='rotate(" + std::to_string(style.degrees) + " 50 50)" +
                                      (style.mirrored ? " matrix(-1 0 0 1 100 0)" : "") + "'>");
    return svg;
}

std::string Paint(const std::string& part, const wxColour& color)
{
    return " " + part + "='" + HexOf(color) + "' " + part + "-opacity='" +
           DecimalText(color.Alpha() * 100 / 255, 2) + "'";
}

wxBitmap Faded(const wxBitmap& bitmap, int opacity)
{
    wxImage image = bitmap.ConvertToImage();
    if (image.HasAlpha())
        for (unsigned char& alpha :
             std::span(image.GetAlpha(), static_cast<std::size_t>(image.GetWidth() * image.GetHeight())))
            alpha = static_cast<unsigned char>(alpha * opacity / 100);
    return {image};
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

wxBitmap Rendered(const std::string& svg, wxSize pixels)
{
    wxBitmap bitmap = wxBitmapBundle::FromSVG(svg.c_str(), pixels).GetBitmap(pixels);
    if (!DarkensTranslucentColors())
        return bitmap;
    wxImage image = bitmap.ConvertToImage();
    const unsigned char* alphas = image.GetAlpha();
    unsigned char* channels = image.GetData();
    for (int channel = 0; alphas != nullptr && channel < 3 * pixels.x * pixels.y; ++channel)
        if (const int alpha = alphas[channel / 3]; alpha > 0 && alpha < 255)
            channels[channel] = static_cast<unsigned char>(std::min(255, channels[channel] * 255 / alpha));
    return {image};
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

const wxBitmap& Sprites::Art(std::string_view name, int pixels, const SpriteStyle& style)
{
    std::string key(name);
    for (const int number : {pixels, style.degrees, style.mirrored ? 1 : 0, style.opacity,
                             style.tint ? static_cast<int>(style.tint->GetRGB()) : -1})
        key.append(" ").append(std::to_string(number));
    return Cached(key, [&] {
        const wxBitmap bitmap = Rendered(StyledArt(name, style), {pixels, pixels});
        return style.opacity < 100 ? Faded(bitmap, style.opacity) : bitmap;
    });
}

const wxBitmap& Sprites::RoundedBox(wxSize pixels, int radius, const wxColour& fill, const wxColour& border,
                                    int borderWidth)
{
    std::string key;
    for (const std::int64_t number : std::initializer_list<std::int64_t>{
             pixels.x, pixels.y, radius, borderWidth, fill.GetRGBA(), border.GetRGBA()})
        key.append(" ").append(std::to_string(number));
    return Cached(key, [&] {
        // In half pixels, with the border inside the box.
        const auto field = [](const char* name, int value) {
            return std::string(" ") + name + "='" + std::to_string(value) + "'";
        };
        return Rendered(
            "<svg" + field("width", 2 * pixels.x) + field("height", 2 * pixels.y) + "><rect" +
                field("x", borderWidth) + field("y", borderWidth) +
                field("width", 2 * (pixels.x - borderWidth)) + field("height", 2 * (pixels.y - borderWidth)) +
                field("rx", std::max(0, 2 * radius - borderWidth)) + field("stroke-width", 2 * borderWidth) +
                Paint("fill", fill) + Paint("stroke", border) + "/></svg>",
            pixels);
    });
}

const wxBitmap& Sprites::Cached(const std::string& key, const std::function<wxBitmap()>& render)
{
    if (const auto found = m_bitmaps.find(key); found != m_bitmaps.end())
        return found->second;
    if (m_pixels > kMostPixels + 3 * m_largest)
    {
        m_bitmaps.clear();
        m_pixels = m_largest = 0;
    }
    wxBitmap& bitmap = m_bitmaps[key] = render();
    const auto pixels =
        static_cast<std::size_t>(bitmap.GetWidth()) * static_cast<std::size_t>(bitmap.GetHeight());
    m_pixels += pixels;
    m_largest = std::max(m_largest, pixels);
#ifdef __WXGTK__
    // Once selected, a bitmap keeps a Cairo surface, and is no longer converted each time it is drawn.
    const wxMemoryDC converter(bitmap);
#endif
    return bitmap;
}

wxBitmapBundle ArtBundle(std::string_view name, int size, const SpriteStyle& style)
{
    return wxBitmapBundle::FromSVG(StyledArt(name, style).c_str(), {size, size});
}

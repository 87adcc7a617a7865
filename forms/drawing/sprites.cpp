#include "forms/drawing/sprites.h"

#include "forms/drawing/canvas.h"
#include "forms/widgets/art.h"

#include <utility>
#include <wx/dc.h>
#include <wx/image.h>

namespace
{
/// Resizing a window or mixing a colour makes many pictures that are never used again.
constexpr int kRoomInPixels = 600'000;
constexpr std::size_t kRoomInLetterings = 500;

wxImage Rendered(const std::string& svg, wxSize size)
{
    return wxBitmapBundle::FromSVG(svg.c_str(), size).GetBitmap(size).ConvertToImage();
}

/// On GTK, some releases of wxWidgets 3.2 multiply an SVG's colours by their alpha once too often.
bool DarkensTranslucentColors()
{
    static const bool darkens =
        Rendered("<svg width='2' height='2'><rect width='2' height='2' fill='#fff' opacity='0.5'/></svg>",
                 {2, 2})
            .GetRed(0, 0) < 200;
    return darkens;
}

wxBitmap BitmapOf(const std::string& svg, wxSize size, int opacity = 100)
{
    wxImage image = Rendered(svg, size);
    const bool isDarkened = DarkensTranslucentColors();
    if (!image.HasAlpha())
        image.InitAlpha();
    unsigned char* colors = image.GetData();
    for (unsigned char& alpha :
         std::span(image.GetAlpha(), static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y)))
    {
        if (isDarkened && alpha > 0)
            for (unsigned char& channel : std::span(colors, 3))
                channel = static_cast<unsigned char>(channel * 255 / alpha);
        alpha = static_cast<unsigned char>(alpha * opacity / 100);
        colors += 3;
    }
    return {image};
}

std::string RectSvg(const RoundedBox& box, double inset, const wxString& paint, const wxColour& color,
                    int strokeWidth)
{
    const auto number = [](double value) { return wxString::FromCDouble(std::max(0.0, value), 3); };
    return wxString::Format(
               "<rect x='%s' y='%s' width='%s' height='%s' rx='%s' %s='%s' opacity='%s' stroke-width='%d'/>",
               number(inset), number(inset), number(box.size.x - 2 * inset), number(box.size.y - 2 * inset),
               number(box.radius - inset), paint, HexOf(color).c_str(), number(color.Alpha() / 255.0),
               strokeWidth)
        .utf8_string();
}

wxFont BoldFont(double points)
{
    return {wxFontInfo(points).Family(wxFONTFAMILY_SWISS).Bold()};
}
}

int DegreesOf(Direction direction)
{
    return static_cast<int>(Turned(direction, 3)) * 90;
}

wxBitmap Sprites::Art(std::string_view name, int pixels, const SpriteStyle& style)
{
    const std::int64_t tint = style.tint ? std::int64_t{style.tint->GetRGB()} : -1;
    return Kept({{pixels, style.degrees, style.mirrored ? 1 : 0, style.opacity, tint}, std::string(name)},
                [&] {
                    std::string svg = ArtSvg(name, style.tint);
                    svg.insert(svg.rfind("</svg>"), "</g>");
                    svg.insert(svg.find('>') + 1,
                               "<g transform='rotate(" + std::to_string(style.degrees) + " 50 50)" +
                                   (style.mirrored ? " matrix(-1 0 0 1 100 0)" : "") + "'>");
                    return BitmapOf(svg, {pixels, pixels}, style.opacity);
                });
}

wxBitmap Sprites::Box(const RoundedBox& box)
{
    return Kept(
        {{box.size.x, box.size.y, box.radius, box.fill.GetRGBA(), box.border.GetRGBA(), box.borderWidth}, {}},
        [&] {
            // The fill reaches under an opaque border, or the ground would show in the seam.
            const double middle = box.borderWidth / 2.0;
            std::string svg = "<svg width='" + std::to_string(box.size.x) + "' height='" +
                              std::to_string(box.size.y) + "'>" +
                              RectSvg(box, box.border.Alpha() == wxALPHA_OPAQUE ? middle : box.borderWidth,
                                      "fill", box.fill, 0);
            if (box.borderWidth > 0)
                svg += RectSvg(box, middle, "fill='none' stroke", box.border, box.borderWidth);
            return BitmapOf(svg + "</svg>", box.size);
        });
}

wxBitmap Sprites::Patch(std::span<const wxPoint> corners, wxSize pixels, const wxColour& fill,
                        const wxColour& border)
{
    std::string points;
    for (const wxPoint corner : corners)
        points += std::to_string(corner.x) + "," + std::to_string(corner.y) + " ";
    return Kept({{pixels.x, pixels.y, fill.GetRGBA(), border.GetRGBA()}, points}, [&] {
        const auto opacity = [](const wxColour& color) {
            return wxString::FromCDouble(color.Alpha() / 255.0, 3);
        };
        return BitmapOf(
            wxString::Format(
                "<svg width='%d' height='%d'><polygon points='%s' fill='%s' fill-opacity='%s' "
                "stroke='%s' stroke-opacity='%s' stroke-width='1.5' stroke-linejoin='round'/></svg>",
                pixels.x, pixels.y, points.c_str(), HexOf(fill).c_str(), opacity(fill), HexOf(border).c_str(),
                opacity(border))
                .utf8_string(),
            pixels);
    });
}

wxBitmap Sprites::Tile(std::string_view name, wxSize pixels, const wxColour& ground)
{
    return Kept({{-pixels.x, pixels.y, ground.GetRGB()}, std::string(name)}, [&] {
        const wxBitmap art = Art(name, std::max(pixels.x, pixels.y), {});
        return BitmapDrawnBy([&](wxDC& dc) { dc.DrawBitmap(art, 0, 0); }, pixels, ground);
    });
}

wxBitmap Sprites::Kept(const Key& key, const std::function<wxBitmap()>& make)
{
    if (const auto recent = m_recent.find(key); recent != m_recent.end())
        return recent->second;
    const auto older = m_older.find(key);
    const wxBitmap bitmap = older == m_older.end() ? make() : older->second;
    const int pixels = bitmap.GetWidth() * bitmap.GetHeight();
    m_largestPixels = std::max(m_largestPixels, pixels);
    if (m_recentPixels > std::max(kRoomInPixels, 5 * m_largestPixels))
    {
        m_older = std::exchange(m_recent, {});
        m_recentPixels = 0;
    }
    m_recentPixels += pixels;
    return m_recent[key] = bitmap;
}

Lettering Sprites::Measure(wxDC& dc, const wxString& text, int height)
{
    if (m_letterings.size() > kRoomInLetterings)
        m_letterings.clear();
    Lettering& lettering = m_letterings[{height, text.ToStdWstring()}];
    if (!lettering.font.IsOk())
    {
        // Given a height in pixels, wxGTK would try one size after another, which takes longer than a frame.
        if (!m_pointsPerPixel)
        {
            dc.SetFont(BoldFont(60));
            m_pointsPerPixel = 60.0 / dc.GetCharHeight();
        }
        lettering.font = BoldFont(std::max(1, height) * *m_pointsPerPixel);
        dc.SetFont(lettering.font);
        lettering.extent = dc.GetTextExtent(text);
    }
    return lettering;
}

#include "forms/common/canvas.h"

#include "forms/common/lettering.h"

namespace
{
wxRect Around(wxPoint centre, wxSize size)
{
    return {centre - size / 2, size};
}

}

Canvas::Canvas(Medium& medium, const View& view, Sprites& sprites)
    : m_medium(&medium), m_view(view), m_sprites(sprites)
{
}

Canvas::Canvas(Trace& trace, const View& view, Sprites& sprites)
    : m_trace(&trace), m_view(view), m_sprites(sprites)
{
}

bool Canvas::Needs(const wxRect& box, std::initializer_list<std::uint64_t> look, std::optional<Rim> rim)
{
    if (box.IsEmpty())
        return false;
    if (m_trace == nullptr)
        return m_medium->Wants(box);
    std::uint64_t hash = 1;
    for (const std::uint64_t value : look)
        hash = Hashed(hash, value);
    m_trace->Mark(box, hash, rim);
    return false;
}

void Canvas::SetPen(const wxColour& color, double width)
{
    m_pen = ArgbOf(color);
    m_penWidth = width > 0 ? std::max(1, m_view.Pixels(width)) : 0;
}

std::vector<wxPoint> Canvas::ToPixels(std::span<const Point> points) const
{
    std::vector<wxPoint> pixels(points.size());
    std::ranges::transform(points, pixels.begin(), [&](Point point) { return m_view.ToPixel(point); });
    return pixels;
}

bool Canvas::NeedsPath(const std::vector<wxPoint>& pixels, std::uint64_t kind)
{
    if (pixels.empty())
        return false;
    wxRect box(pixels.front(), wxSize(1, 1));
    for (const wxPoint pixel : pixels)
    {
        box.Union(wxRect(pixel, wxSize(1, 1)));
        kind = Hashed(kind, Packed(pixel.x, pixel.y));
    }
    if (!Needs(box.Inflate(m_penWidth / 2 + 2), {kind, m_pen}))
        return false;
    SelectPenAndFill(m_medium->Dc(), m_pen, m_penWidth, m_fill);
    return true;
}

void Canvas::Line(Point from, Point to)
{
    const wxRect path(m_view.ToPixel(from), m_view.ToPixel(to));
    if (KeepsOutlines() || (path.width > 1 && path.height > 1))
        return Lines(std::array{from, to});
    const wxSize pen(m_penWidth, m_penWidth);
    Draw({{path.GetTopLeft() - pen / 2, path.GetSize() + pen - wxSize(1, 1)}, m_penWidth / 2, m_pen});
}

void Canvas::Lines(std::span<const Point> points)
{
    const std::vector<wxPoint> pixels = ToPixels(points);
    if (NeedsPath(pixels, 0))
        m_medium->Dc().DrawLines(static_cast<int>(pixels.size()), pixels.data());
}

void Canvas::Polygon(std::span<const Point> points)
{
    const std::vector<wxPoint> pixels = ToPixels(points);
    if (NeedsPath(pixels, m_fill))
        m_medium->Dc().DrawPolygon(static_cast<int>(pixels.size()), pixels.data());
}

void Canvas::Circle(Point centre, double radius)
{
    const int diameter = std::max(1, m_view.Pixels(2 * radius));
    const double half = diameter * Pixel() / 2;
    Shape({m_view.ToPixel(centre - Point{half, half}), wxSize(diameter, diameter)}, (diameter + 1) / 2);
}

void Canvas::Box(Point topLeft, Point bottomRight, double cornerRadius)
{
    const wxPoint corner = m_view.ToPixel(topLeft);
    const wxPoint extent = m_view.ToPixel(bottomRight) - corner;
    Shape({corner, wxSize(extent.x, extent.y)}, m_view.Pixels(cornerRadius));
}

void Canvas::Shape(const wxRect& box, int radius)
{
    Draw({box, radius, m_fill, m_penWidth > 0 ? m_pen : 0, m_penWidth});
}

void Canvas::Draw(const RoundedBox& box)
{
    if (Needs(box.rect, {Packed(box.radius, box.borderWidth), box.border, box.fill}, RimOf(box)))
        m_medium->Draw(box);
}

void Canvas::Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style)
{
    const int pixels = m_view.Pixels(size);
    const double half = pixels * Pixel() / 2;
    const wxRect box(m_view.ToPixel(centre - Point{half, half}), wxSize(pixels, pixels));
    if (Needs(box, {std::hash<std::string_view>()(name), style.tint ? style.tint->GetRGBA() : 0,
                    Packed(style.degrees, style.mirrored ? -style.opacity : style.opacity)}))
        m_medium->Draw(m_sprites.Art(name, pixels, style), box.GetTopLeft());
}

void Canvas::Prepare(std::string_view prefix, double size, const std::optional<wxColour>& tint)
{
    if (const int pixels = m_view.Pixels(size); pixels > 0)
        m_sprites.Prepare(prefix, pixels, tint);
}

void Canvas::Text(const wxString& text, Point centre, double height, const wxColour& color)
{
    Write(text, centre, height, color, false);
}

void Canvas::Label(const wxString& text, Point centre, double height, const wxColour& color)
{
    Write(text, centre, height, color, true);
}

void Canvas::Write(const wxString& text, Point centre, double height, const wxColour& color, bool onPill)
{
    const int pixels = m_view.Pixels(height);
    const wxPoint middle = m_view.ToPixel(centre);
    const auto placeFor = [&](wxSize extent) {
        const wxSize pill(std::max(extent.x + pixels, pixels * 8 / 5), pixels * 8 / 5);
        if (onPill)
            Draw({Around(middle, pill), pill.y / 2, ArgbOf({16, 20, 32, 215})});
        return Around(middle, extent);
    };
    if (KeepsOutlines())
    {
        wxDC& dc = m_medium->Dc();
        dc.SetFont(BoldFont(pixels));
        dc.SetTextForeground(color);
        return dc.DrawText(text, placeFor(dc.GetTextExtent(text)).GetTopLeft());
    }
    const std::shared_ptr<const Picture>& lettering = m_sprites.Lettering(text, pixels, color);
    const wxRect place = placeFor(lettering->size);
    if (Needs(place, {std::hash<std::wstring>()(text.ToStdWstring()), color.GetRGBA()}))
        m_medium->Draw(lettering, place.GetTopLeft());
}

wxColour Mixed(const wxColour& from, const wxColour& to, double share)
{
    return {wxColour::AlphaBlend(to.Red(), from.Red(), share),
            wxColour::AlphaBlend(to.Green(), from.Green(), share),
            wxColour::AlphaBlend(to.Blue(), from.Blue(), share)};
}

wxColour Translucent(const wxColour& color, int percent)
{
    return {color.Red(), color.Green(), color.Blue(), static_cast<unsigned char>(percent * 255 / 100)};
}

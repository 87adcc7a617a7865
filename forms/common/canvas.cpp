#include "forms/common/canvas.h"

#include <wx/brush.h>
#include <wx/pen.h>

namespace
{
std::uint64_t Hashed(std::uint64_t hash, std::uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ (hash >> 32U);
}

std::uint64_t Packed(int high, int low)
{
    return std::uint64_t{static_cast<std::uint32_t>(high)} << 32U | static_cast<std::uint32_t>(low);
}

wxRect Around(wxPoint centre, wxSize size)
{
    return {centre - size / 2, size};
}
}

Canvas::Canvas(wxDC& dc, const View& view, Sprites& sprites, const wxRegion& wanted, Medium medium)
    : m_dc(&dc), m_view(view), m_sprites(sprites), m_wanted(wanted), m_medium(medium)
{
}

Canvas::Canvas(std::vector<Mark>& marks, const View& view, Sprites& sprites)
    : m_marks(&marks), m_view(view), m_sprites(sprites)
{
}

bool Canvas::Needs(const wxRect& box, std::initializer_list<std::uint64_t> look)
{
    if (box.IsEmpty())
        return false;
    if (m_marks == nullptr)
        return m_wanted.Contains(box) != wxOutRegion;
    std::uint64_t hash = Hashed(Hashed(1, Packed(box.x, box.y)), Packed(box.width, box.height));
    for (const std::uint64_t value : look)
        hash = Hashed(hash, value);
    m_marks->push_back({hash, box});
    return false;
}

void Canvas::SetPen(const wxColour& color, double width)
{
    m_pen = color;
    m_penWidth = width > 0 ? std::max(1, m_view.Pixels(width)) : 0;
}

void Canvas::SelectPenAndFill()
{
    const wxPen pen = m_penWidth > 0 ? wxPen(m_pen, m_penWidth) : *wxTRANSPARENT_PEN;
    m_dc->SetPen(pen);
    m_dc->SetBrush(m_fill.Alpha() > 0 ? wxBrush(m_fill) : *wxTRANSPARENT_BRUSH);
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
    if (!Needs(box.Inflate(m_penWidth / 2 + 2), {kind, m_pen.GetRGBA()}))
        return false;
    SelectPenAndFill();
    return true;
}

void Canvas::Line(Point from, Point to)
{
    Lines(std::array{from, to});
}

void Canvas::Lines(std::span<const Point> points)
{
    const std::vector<wxPoint> pixels = ToPixels(points);
    if (NeedsPath(pixels, 0))
        m_dc->DrawLines(static_cast<int>(pixels.size()), pixels.data());
}

void Canvas::Polygon(std::span<const Point> points)
{
    const std::vector<wxPoint> pixels = ToPixels(points);
    if (NeedsPath(pixels, m_fill.GetRGBA()))
        m_dc->DrawPolygon(static_cast<int>(pixels.size()), pixels.data());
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
    if (!Needs(box, {Packed(radius, m_penWidth), m_pen.GetRGBA(), m_fill.GetRGBA()}))
        return;
    const bool isOpaque = m_fill.Alpha() == wxALPHA_OPAQUE;
    if (isOpaque && radius == 0 && m_penWidth == 0)
    {
        SelectPenAndFill();
        m_dc->DrawRectangle(box);
    }
    else if (isOpaque && m_medium == Medium::Paper)
    {
        SelectPenAndFill();
        m_dc->DrawRoundedRectangle(wxRect(box).Deflate(m_penWidth / 2), std::max(0, radius - m_penWidth / 2));
    }
    else
        m_dc->DrawBitmap(m_sprites.RoundedBox(box.GetSize(), radius, m_fill, m_pen, m_penWidth),
                         box.GetTopLeft(), true);
}

void Canvas::Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style)
{
    const int pixels = m_view.Pixels(size);
    const double half = pixels * Pixel() / 2;
    const wxRect box(m_view.ToPixel(centre - Point{half, half}), wxSize(pixels, pixels));
    if (Needs(box, {std::hash<std::string_view>()(name), style.tint ? style.tint->GetRGBA() : 0,
                    Packed(style.degrees, style.mirrored ? -style.opacity : style.opacity)}))
        m_dc->DrawBitmap(m_sprites.Art(name, pixels, style), box.GetTopLeft(), true);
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
    // A mark is made with no device context to measure with, so it allows every character a wide one's room.
    const int pixels = m_view.Pixels(height);
    const wxPoint middle = m_view.ToPixel(centre);
    const wxSize room((static_cast<int>(text.length()) + 2) * pixels * 5 / 4, 2 * pixels);
    if (!Needs(Around(middle, room), {std::hash<std::wstring>()(text.ToStdWstring()), color.GetRGBA()}))
        return;

    m_dc->SetFont(wxFont(wxFontInfo(wxSize(0, pixels)).Family(wxFONTFAMILY_SWISS).Bold()));
    const wxSize extent = m_dc->GetTextExtent(text);
    if (onPill)
    {
        const wxSize pill(std::max(extent.x + pixels, pixels * 8 / 5), pixels * 8 / 5);
        m_dc->DrawBitmap(
            m_sprites.RoundedBox(pill, pill.y / 2, wxColour(16, 20, 32, 215), wxTransparentColour, 0),
            Around(middle, pill).GetTopLeft(), true);
    }
    m_dc->SetTextForeground(color);
    m_dc->DrawText(text, Around(middle, extent).GetTopLeft());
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

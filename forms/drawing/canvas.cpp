#include "forms/drawing/canvas.h"

#include <boost/container_hash/hash.hpp>
#include <wx/dcmemory.h>

namespace
{
template <class... Values>
std::size_t LookOf(const Values&... values)
{
    std::size_t look = 0;
    (boost::hash_combine(look, values), ...);
    return look;
}

void Select(wxDC& dc, const wxColour& pen, int penWidth, const wxColour& fill)
{
    dc.SetPen(penWidth > 0 ? wxPen(pen, penWidth) : *wxTRANSPARENT_PEN);
    dc.SetBrush(fill.Alpha() > 0 ? wxBrush(fill) : *wxTRANSPARENT_BRUSH);
}
}

Canvas::Canvas(wxDC& dc, const View& view, Sprites& sprites, Filter filter)
    : m_dc(dc), m_view(view), m_sprites(sprites), m_filter(std::move(filter)),
      m_outerOrigin(dc.GetDeviceOrigin())
{
    dc.GetUserScale(&m_outerScale.x, &m_outerScale.y);
    dc.SetDeviceOrigin(dc.LogicalToDeviceX(view.origin.x), dc.LogicalToDeviceY(view.origin.y));
    Use(Scale::User);
}

Canvas::~Canvas()
{
    Use(Scale::Pixels);
    m_dc.SetDeviceOrigin(m_outerOrigin.x, m_outerOrigin.y);
}

void Canvas::Use(Scale scale)
{
    const double factor = scale == Scale::User ? m_view.scale / kLogicalPerUnit : 1;
    if (std::exchange(m_scale, scale) != scale)
        m_dc.SetUserScale(m_outerScale.x * factor, m_outerScale.y * factor);
}

bool Canvas::Admits(Mark mark) const
{
    mark.box.Offset(m_view.origin);
    return !mark.box.IsEmpty() && (!m_filter || m_filter(mark));
}

void Canvas::SetPen(const wxColour& color, double width)
{
    m_pen = color;
    m_penWidth = std::max(1, m_view.Pixels(width));
}

std::vector<wxPoint> Canvas::BeginPath(std::span<const Point> points, const wxColour& fill)
{
    // A line is sharp if both its edges lie between pixels. So one of an odd width runs down their middles,
    // or just short of that, lest Windows round it up.
    const double middle = m_penWidth % 2 == 1 ? 0.48 : 0;
    const auto logical = [&](double pixels) { return wxRound(pixels * Pixel() * kLogicalPerUnit); };
    std::vector<wxPoint> path;
    wxRect box;
    std::size_t look = LookOf(m_pen.GetRGBA(), m_penWidth, fill.GetRGBA());
    for (const Point point : points)
    {
        const wxPoint pixel = PixelOf(point);
        path.emplace_back(logical(pixel.x + middle), logical(pixel.y + middle));
        box.Union(wxRect(pixel, pixel).Inflate(m_penWidth / 2 + 2));
        look = LookOf(look, pixel.x, pixel.y);
    }
    if (!Admits({box, look}))
        return {};
    Use(Scale::User);
    Select(m_dc, m_pen, logical(m_penWidth), fill);
    return path;
}

void Canvas::Line(Point from, Point to)
{
    if (const auto path = BeginPath(std::array{from, to}, wxTransparentColour); !path.empty())
        m_dc.DrawLine(path.front(), path.back());
}

void Canvas::Lines(std::span<const Point> points)
{
    if (const auto path = BeginPath(points, wxTransparentColour); !path.empty())
        m_dc.DrawLines(static_cast<int>(path.size()), path.data());
}

void Canvas::Polygon(std::span<const Point> points)
{
    if (const auto path = BeginPath(points, m_fill); !path.empty())
        m_dc.DrawPolygon(static_cast<int>(path.size()), path.data());
}

void Canvas::Patch(std::span<const Point> points)
{
    std::vector<wxPoint> corners;
    wxRect box;
    std::size_t look = LookOf(m_pen.GetRGBA(), m_fill.GetRGBA());
    for (const Point point : points)
    {
        corners.push_back(PixelOf(point));
        box.Union(wxRect(corners.back(), corners.back()).Inflate(1));
        look = LookOf(look, corners.back().x, corners.back().y);
    }
    if (!Admits({box, look, true}))
        return;
    for (wxPoint& corner : corners)
        corner -= box.GetTopLeft();
    Use(Scale::Pixels);
    m_dc.DrawBitmap(m_sprites.Patch(corners, box.GetSize(), m_fill, m_pen), box.GetTopLeft());
}

wxRect Canvas::SquareAround(Point centre, int pixels) const
{
    const double half = pixels * Pixel() / 2;
    return {PixelOf(centre - Point{half, half}), wxSize(pixels, pixels)};
}

void Canvas::Circle(Point centre, double radius)
{
    const wxRect square = SquareAround(centre, std::max(1, m_view.Pixels(2 * radius)));
    DrawBox(square.GetTopLeft(), {square.GetSize(), (square.width + 1) / 2, m_fill, m_pen, m_penWidth});
}

void Canvas::Box(Point topLeft, Point bottomRight, double cornerRadius)
{
    const wxPoint extent = PixelOf(bottomRight) - PixelOf(topLeft);
    DrawBox(PixelOf(topLeft), {{extent.x, extent.y}, m_view.Pixels(cornerRadius), m_fill, m_pen, m_penWidth});
}

void Canvas::DrawBox(wxPoint topLeft, const RoundedBox& box)
{
    // On pixels, a curve is smooth only as a bitmap. Paper and SVG are fine enough to draw their own.
    const bool isCurved = box.radius > 0 || box.borderWidth > 0;
    const bool isBitmap =
        box.fill.Alpha() < wxALPHA_OPAQUE || (isCurved && dynamic_cast<wxMemoryDC*>(&m_dc) != nullptr);
    const wxRect rect(topLeft, box.size);
    const wxUint32 border = box.borderWidth > 0 ? box.border.GetRGBA() : 0;
    if (!Admits({rect, LookOf(box.radius, box.fill.GetRGBA(), border, box.borderWidth), isBitmap}))
        return;
    Use(Scale::Pixels);
    if (isBitmap)
        return m_dc.DrawBitmap(m_sprites.Box(box), topLeft);
    Select(m_dc, box.border, box.borderWidth, box.fill);
    if (isCurved)
        m_dc.DrawRoundedRectangle(wxRect(rect).Deflate(box.borderWidth / 2),
                                  std::max(0, box.radius - box.borderWidth / 2));
    else
        m_dc.DrawRectangle(rect);
}

void Canvas::Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style)
{
    const wxRect square = SquareAround(centre, m_view.Pixels(size));
    const std::size_t look =
        LookOf(std::hash<std::string_view>()(name), style.tint ? style.tint->GetRGBA() : 0, style.degrees,
               style.mirrored, style.opacity);
    if (!Admits({square, look, true}))
        return;
    Use(Scale::Pixels);
    m_dc.DrawBitmap(m_sprites.Art(name, square.width, style), square.GetTopLeft());
}

void Canvas::Tile(std::string_view name, Point topLeft, Point bottomRight)
{
    const wxPoint extent = PixelOf(bottomRight) - PixelOf(topLeft);
    const wxRect rect(PixelOf(topLeft), wxSize(extent.x, extent.y));
    if (dynamic_cast<wxMemoryDC*>(&m_dc) == nullptr)  // on paper the ground stays a shape
    {
        Box(topLeft, bottomRight);
        Sprite(name, (topLeft + bottomRight) * 0.5, bottomRight.x - topLeft.x);
    }
    else if (Admits({rect, LookOf(std::hash<std::string_view>()(name), m_fill.GetRGBA()), true}))
    {
        Use(Scale::Pixels);
        m_dc.DrawBitmap(m_sprites.Tile(name, rect.GetSize(), m_fill), rect.GetTopLeft());
    }
}

void Canvas::Cover(Point topLeft, Point bottomRight)
{
    const wxRect rect(PixelOf(topLeft), PixelOf(bottomRight) - wxPoint(1, 1));
    if (!Admits({.box = rect, .isCover = true}))
        return;
    Use(Scale::Pixels);
    Select(m_dc, m_fill, 0, m_fill);
    m_dc.DrawRectangle(rect);
}

void Canvas::Text(const wxString& text, Point centre, double height, const wxColour& color)
{
    Use(Scale::Pixels);
    const int pixels = m_view.Pixels(height);
    const auto [font, extent] = m_sprites.Measure(m_dc, text, pixels);
    const wxRect box(PixelOf(centre) - extent / 2, extent);
    const int overhang = 1 + pixels / 8;
    if (!Admits({wxRect(box).Inflate(overhang), LookOf(text.ToStdWstring(), color.GetRGBA())}))
        return;
    m_dc.SetFont(font);
    m_dc.SetTextForeground(color);
    m_dc.DrawText(text, box.GetTopLeft());
}

Point Canvas::LabelSize(const wxString& text, double height)
{
    Use(Scale::Pixels);
    const int pixels = m_view.Pixels(height);
    const int thickness = pixels * 8 / 5;
    const int width =
        std::max(m_sprites.Measure(m_dc, text, pixels).extent.x + pixels * 9 / 8 + 2, thickness);
    return {width * Pixel(), thickness * Pixel()};
}

void Canvas::Label(const wxString& text, Point centre, double height, const wxColour& color)
{
    const Point size = LabelSize(text, height);
    const wxSize pill(m_view.Pixels(size.x), m_view.Pixels(size.y));
    DrawBox(PixelOf(centre) - pill / 2, {pill, pill.y / 2, {16, 20, 32, 215}, wxTransparentColour});
    Text(text, centre, height, color);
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

wxBitmap NewSheet(wxSize pixels)
{
    // At the default depth, wxMSW would convert the whole bitmap after each sprite that is drawn on it.
    return {pixels, 24};
}

wxBitmap BitmapDrawnBy(const std::function<void(wxDC&)>& draw, wxSize pixels, const wxColour& ground)
{
    wxBitmap bitmap = NewSheet(pixels);
    wxMemoryDC dc(bitmap);
    dc.SetBackground(ground);
    dc.Clear();
    draw(dc);
    dc.SelectObject(wxNullBitmap);
    return bitmap;
}

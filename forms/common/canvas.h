// Drawing in user units, as with ScaleWidth = ScaleHeight = 100 in Visual Basic.
#pragma once

#include "forms/common/medium.h"
#include "forms/common/sprites.h"
#include "forms/common/view.h"

#include <span>

class Canvas
{
public:
    Canvas(Medium& medium, const View& view, Sprites& sprites);

    /// Draws nothing, and marks each call in the trace instead.
    Canvas(Trace& trace, const View& view, Sprites& sprites);

    /// The length of one pixel.
    double Pixel() const { return 1 / m_view.scale; }

    /// The length of one device-independent pixel, for what must stay legible.
    double Dip() const { return m_view.Dip(); }

    /// Lines have round ends. An outline lies inside its shape, and a width of 0 gives none.
    void SetPen(const wxColour& color, double width);
    void NoPen() { m_penWidth = 0; }
    void SetFill(const wxColour& color) { m_fill = ArgbOf(color); }

    void Line(Point from, Point to);
    void Lines(std::span<const Point> points);
    void Polygon(std::span<const Point> points);

    /// Circles and boxes may be translucent.
    void Circle(Point centre, double radius);
    void Box(Point topLeft, Point bottomRight, double cornerRadius = 0);

    void Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style = {});

    /// Makes ready all the sprites whose names begin so, lest their first showing hold up a frame.
    void Prepare(std::string_view prefix, double size, const std::optional<wxColour>& tint = {});

    /// Bold, and centred on the point.
    void Text(const wxString& text, Point centre, double height, const wxColour& color);

    /// Text on a dark pill, readable over anything.
    void Label(const wxString& text, Point centre, double height, const wxColour& color = *wxWHITE);

private:
    bool KeepsOutlines() const { return m_medium != nullptr && m_medium->KeepsOutlines(); }

    /// Leaves a mark, or says whether to draw.
    bool Needs(const wxRect& box, std::initializer_list<std::uint64_t> look, std::optional<Rim> rim = {});
    bool NeedsPath(const std::vector<wxPoint>& pixels, std::uint64_t kind);
    void Shape(const wxRect& box, int radius);
    void Draw(const RoundedBox& box);
    void Write(const wxString& text, Point centre, double height, const wxColour& color, bool onPill);
    std::vector<wxPoint> ToPixels(std::span<const Point> points) const;

    Medium* m_medium = nullptr;
    Trace* m_trace = nullptr;
    View m_view;
    Sprites& m_sprites;
    Argb m_pen = 0;
    int m_penWidth = 0;
    Argb m_fill = 0;
};

/// `share` of the way from one colour to another.
wxColour Mixed(const wxColour& from, const wxColour& to, double share);
wxColour Translucent(const wxColour& color, int percent);

// Drawing in user units, as with ScaleWidth = ScaleHeight = 100 in Visual Basic.
#pragma once

#include "forms/common/sprites.h"
#include "forms/common/view.h"

#include <span>
#include <wx/dc.h>
#include <wx/region.h>

/// The trace of one call: where it would draw, and a hash of what. Two frames differ where their marks do.
struct Mark
{
    std::uint64_t look = 0;
    wxRect box;
};

/// Shapes and art are smoothed on a screen, and left to the device on paper.
enum class Medium
{
    Screen,
    Paper
};

class Canvas
{
public:
    /// Draws. What lies outside `wanted` is skipped.
    Canvas(wxDC& dc, const View& view, Sprites& sprites, const wxRegion& wanted,
           Medium medium = Medium::Screen);

    /// Draws nothing, and adds a mark for each call instead.
    Canvas(std::vector<Mark>& marks, const View& view, Sprites& sprites);

    /// The length of one pixel.
    double Pixel() const { return 1 / m_view.scale; }

    /// Lines have round ends. An outline lies inside its shape, and a width of 0 gives none.
    void SetPen(const wxColour& color, double width);
    void NoPen() { SetPen(wxTransparentColour, 0); }
    void SetFill(const wxColour& color) { m_fill = color; }

    void Line(Point from, Point to);
    void Lines(std::span<const Point> points);
    void Polygon(std::span<const Point> points);

    /// Circles and boxes may be translucent.
    void Circle(Point centre, double radius);
    void Box(Point topLeft, Point bottomRight, double cornerRadius = 0);

    void Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style = {});

    /// Bold, and centred on the point.
    void Text(const wxString& text, Point centre, double height, const wxColour& color);

    /// Text on a dark pill, readable over anything.
    void Label(const wxString& text, Point centre, double height, const wxColour& color = *wxWHITE);

private:
    /// Leaves a mark, or says whether to draw.
    bool Needs(const wxRect& box, std::initializer_list<std::uint64_t> look);
    bool NeedsPath(const std::vector<wxPoint>& pixels, std::uint64_t kind);
    void Shape(const wxRect& box, int radius);
    void Write(const wxString& text, Point centre, double height, const wxColour& color, bool onPill);
    void SelectPenAndFill();
    std::vector<wxPoint> ToPixels(std::span<const Point> points) const;

    wxDC* m_dc = nullptr;
    std::vector<Mark>* m_marks = nullptr;
    View m_view;
    Sprites& m_sprites;
    wxRegion m_wanted;
    Medium m_medium = Medium::Screen;
    wxColour m_pen = wxTransparentColour;
    int m_penWidth = 0;
    wxColour m_fill = wxTransparentColour;
};

/// `share` of the way from one colour to another.
wxColour Mixed(const wxColour& from, const wxColour& to, double share);
wxColour Translucent(const wxColour& color, int percent);

// A wxDC that draws in user units, as with ScaleWidth = ScaleHeight = 100 in Visual Basic.
#pragma once

#include "forms/drawing/marks.h"
#include "forms/drawing/sprites.h"
#include "forms/drawing/view.h"

#include <span>

/// It sets the user scale and the origin on the device context, and puts them back when it goes.
class Canvas
{
public:
    /// A wxDC takes whole numbers, so a user unit is this many of its logical units.
    static constexpr int kLogicalPerUnit = 1000;

    /// Is asked before each call, and says whether to draw.
    using Filter = std::function<bool(const Mark&)>;

    Canvas(wxDC& dc, const View& view, Sprites& sprites, Filter filter = {});
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// The length of one pixel.
    double Pixel() const { return 1 / m_view.scale; }

    /// The length of one device-independent pixel, for what must stay legible.
    double Dip() const { return m_view.Dip(); }

    /// Lines have round ends. An outline lies inside its shape.
    void SetPen(const wxColour& color, double width);
    void NoPen() { m_penWidth = 0; }
    void SetFill(const wxColour& color) { m_fill = color; }

    void Line(Point from, Point to);
    void Lines(std::span<const Point> points);
    void Polygon(std::span<const Point> points);

    /// Circles, boxes and patches may be translucent. A patch is a polygon with a thin outline, whatever the
    /// pen's width.
    void Patch(std::span<const Point> points);
    void Circle(Point centre, double radius);
    void Box(Point topLeft, Point bottomRight, double cornerRadius = 0);

    void Sprite(std::string_view name, Point centre, double size, const SpriteStyle& style = {});
    /// Art on the fill colour. Copying the two as one picture is quicker than blending them.
    void Tile(std::string_view name, Point topLeft, Point bottomRight);
    /// A box in the backdrop's own colour, over pieces. It changes nothing where they do not, so moving it
    /// costs nothing.
    void Cover(Point topLeft, Point bottomRight);

    /// Bold, and centred on the point.
    void Text(const wxString& text, Point centre, double height, const wxColour& color);

    /// Text on a dark pill, readable over anything.
    void Label(const wxString& text, Point centre, double height, const wxColour& color = *wxWHITE);
    Point LabelSize(const wxString& text, double height);

private:
    /// Bitmaps and text would blur if they were scaled, so for them the user scale is set aside.
    enum class Scale
    {
        User,
        Pixels
    };

    void Use(Scale scale);
    bool Admits(Mark mark) const;

    /// Readies the device context for a path, and gives its logical points; none if it is not to be drawn.
    std::vector<wxPoint> BeginPath(std::span<const Point> points, const wxColour& fill);
    void DrawBox(wxPoint topLeft, const RoundedBox& box);

    /// In pixels from the origin, as are all boxes here.
    wxPoint PixelOf(Point point) const { return m_view.ToPixel(point) - m_view.origin; }
    wxRect SquareAround(Point centre, int pixels) const;

    wxDC& m_dc;
    View m_view;
    Sprites& m_sprites;
    Filter m_filter;
    wxRealPoint m_outerScale;
    wxPoint m_outerOrigin;
    Scale m_scale = Scale::Pixels;
    wxColour m_pen = *wxBLACK;
    int m_penWidth = 0;  ///< In pixels.
    wxColour m_fill = wxTransparentColour;
};

/// `share` of the way from one colour to another.
wxColour Mixed(const wxColour& from, const wxColour& to, double share);
wxColour Translucent(const wxColour& color, int percent);

/// An opaque bitmap to draw on.
wxBitmap NewSheet(wxSize pixels);

/// A bitmap of the `ground` colour, with a drawing on it.
wxBitmap BitmapDrawnBy(const std::function<void(wxDC&)>& draw, wxSize pixels, const wxColour& ground);

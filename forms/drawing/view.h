// The user scale, and how it is laid on pixels.
#pragma once

#include "games/core/board/fine_point.h"

#include <cmath>
#include <wx/gdicmn.h>

/// In user units: the longer side of a field is 100.
struct Point
{
    double x = 0;
    double y = 0;

    friend Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
    friend Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
    friend Point operator*(Point point, double factor) { return {point.x * factor, point.y * factor}; }
    friend bool operator==(Point, Point) = default;
};

/// A step of length 1.
inline Point StepToward(Direction direction)
{
    return {static_cast<double>(Offset(direction).x), static_cast<double>(Offset(direction).y)};
}

inline Point Between(Point from, Point to, double fraction)
{
    return from + (to - from) * fraction;
}

inline double ToUnits(int fine)
{
    return static_cast<double>(fine) / kFinePerUnit;
}

inline Point ToUnits(FinePoint point)
{
    return {ToUnits(point.x), ToUnits(point.y)};
}

/// Where a board's cells are in the user scale.
class CellScale
{
public:
    explicit CellScale(Size cells) : m_cells(cells), m_side(100.0 / std::max(1, cells.LongerSide())) {}

    double Side() const { return m_side; }
    Point Extent() const { return Corner({m_cells.width, m_cells.height}); }
    Point Corner(Cell cell) const { return {cell.x * m_side, cell.y * m_side}; }
    Point Centre(Cell cell) const { return Corner(cell) + Point{m_side, m_side} * 0.5; }
    Point Centre(Cell from, Cell to, double fraction) const
    {
        return Between(Centre(from), Centre(to), fraction);
    }

    /// It may lie outside the board.
    Cell CellAt(Point point) const
    {
        return {static_cast<int>(std::floor(point.x / m_side)),
                static_cast<int>(std::floor(point.y / m_side))};
    }

    /// The two ends of one side of a cell.
    std::array<Point, 2> Edge(Cell cell, Direction side) const
    {
        return {Centre(cell, cell + side + Turned(side, 1), 0.5),
                Centre(cell, cell + side + Turned(side, 3), 0.5)};
    }

private:
    Size m_cells;
    double m_side;
};

struct View
{
    double scale = 1;  ///< Pixels a user unit.
    wxPoint origin;
    double density = 1;  ///< Pixels a device-independent pixel.

    /// The length of one device-independent pixel.
    double Dip() const { return density / scale; }

    int Pixels(double units) const;
    wxPoint ToPixel(Point point) const { return origin + wxPoint(Pixels(point.x), Pixels(point.y)); }
    Point ToUnits(wxPoint pixel) const
    {
        return {(pixel.x - origin.x) / scale, (pixel.y - origin.y) / scale};
    }

    friend bool operator==(const View&, const View&) = default;
};

/// The largest view that shows the whole board, centred in the area.
View FittingView(const wxRect& area, Size cells);

/// Zooms and pans over a board.
class Camera
{
public:
    /// Cells that would be smaller than `smallestCell` pixels are magnified.
    View ViewIn(const wxRect& area, Size cells, double smallestCell);

    void LookAt(Point centre) { m_centre = centre; }
    Point Centre() const { return m_centre; }

    /// Keeps `anchor` where it is on the screen.
    void ZoomBy(double factor, Point anchor);

private:
    double m_zoom = 1;
    Point m_centre;
};

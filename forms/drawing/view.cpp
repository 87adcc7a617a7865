#include "forms/drawing/view.h"

namespace
{
constexpr double kMostZoom = 12;

double FittingCell(const wxRect& area, Size cells)
{
    return std::max(0.01, std::min(area.width / static_cast<double>(cells.width),
                                   area.height / static_cast<double>(cells.height)));
}

/// Cells of whole pixels keep tiles free of seams, and walls of one thickness.
double ScaleFor(double cellPixels, Size cells)
{
    return (cellPixels < 8 ? cellPixels : std::floor(cellPixels)) * cells.LongerSide() / 100;
}

View CentredView(const wxRect& area, double scale, Point centre)
{
    View view{scale};
    view.origin = wxPoint(area.x + area.width / 2, area.y + area.height / 2) - view.ToPixel(centre);
    return view;
}

/// Keeps a window of that length over the board, or centred on it if it is the longer.
double Clamped(double centre, double window, double board)
{
    return window >= board ? board / 2 : std::clamp(centre, window / 2, board - window / 2);
}
}

int View::Pixels(double units) const
{
    return static_cast<int>(std::floor(units * scale + 0.501));
}

View FittingView(const wxRect& area, Size cells)
{
    return CentredView(area, ScaleFor(FittingCell(area, cells), cells), CellScale(cells).Extent() * 0.5);
}

View Camera::ViewIn(const wxRect& area, Size cells, double smallestCell)
{
    // Scrolling is a nuisance, so a board that nearly fits is left whole.
    const double fitting = FittingCell(area, cells);
    const double scale = ScaleFor((fitting < smallestCell * 0.9 ? smallestCell : fitting) * m_zoom, cells);
    const Point extent = CellScale(cells).Extent();
    m_centre = {Clamped(m_centre.x, area.width / scale, extent.x),
                Clamped(m_centre.y, area.height / scale, extent.y)};
    return CentredView(area, scale, m_centre);
}

void Camera::ZoomBy(double factor, Point anchor)
{
    const double zoom = std::clamp(m_zoom * factor, 1.0, kMostZoom);
    m_centre = anchor + (m_centre - anchor) * (m_zoom / zoom);
    m_zoom = zoom;
}

#include "forms/drawing/painter.h"

wxBitmap Thumbnail(const Painter& painter, const Level& level, const Palette& palette, Sprites& sprites,
                   wxSize pixels)
{
    const auto draw = [&](wxDC& dc) {
        const Size cells = painter.CellsOf(level);
        if (cells.Area() == 0)
            return;
        Canvas canvas(dc, FittingView(wxRect(pixels).Deflate(3), cells), sprites);
        painter.DrawGround(canvas, level, palette);
        painter.DrawMarkers(canvas, level, palette);
    };
    return BitmapDrawnBy(draw, pixels, SurroundColor());
}

void PointOut(Canvas& canvas, const wxString& text, Point piece, double pieceSize, const wxColour& color)
{
    const double height = std::clamp(pieceSize * 0.45, 13 * canvas.Dip(), std::max(2.2, 13 * canvas.Dip()));
    const double away = pieceSize / 2 + height;
    const double halfWidth = std::min(50.0, height * 0.33 * static_cast<double>(text.length() + 1));
    canvas.Label(
        text,
        {std::clamp(piece.x, halfWidth, 100 - halfWidth), piece.y + (piece.y < away + height ? away : -away)},
        height, color);
}

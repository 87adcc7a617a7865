#include "forms/drawing/painter.h"

wxBitmap Thumbnail(const Painter& painter, const Level& level, const Palette& palette, Sprites& sprites,
                   wxSize pixels)
{
    const auto draw = [&](wxDC& dc) {
        const Size cells = painter.CellsOf(level);
        if (cells.Area() == 0)
            return;
        Canvas canvas(dc, FittingView(wxRect(pixels).Deflate(3), cells), sprites);
        painter.DrawPreview(canvas, level, palette);
    };
    return BitmapDrawnBy(draw, pixels, SurroundColor());
}

#include "forms/drawing/pointing_out.h"

#include "forms/widgets/wx_text.h"

void DrawRing(Canvas& canvas, Point centre, double radius, const wxColour& color)
{
    const double dip = canvas.Dip();
    canvas.SetFill(wxTransparentColour);
    canvas.SetPen({16, 20, 32}, 4 * dip);
    canvas.Circle(centre, radius + 2 * dip);
    canvas.SetPen(color, 2 * dip);
    canvas.Circle(centre, radius + dip);
}

void LabelBeside(Canvas& canvas, const wxString& text, Point piece, Size cells, const IsTaken& isTaken,
                 const wxColour& color)
{
    const CellScale scale(cells);
    const double height =
        std::clamp(scale.Side() * 0.45, 13 * canvas.Dip(), std::max(2.2, 13 * canvas.Dip()));
    const Point half = canvas.LabelSize(text, height) * 0.5;
    const auto isClear = [&](Point centre) {
        const Cell first = scale.CellAt(centre - half);
        const Cell last = scale.CellAt(centre + half);
        return std::ranges::none_of(Size{last.x - first.x + 1, last.y - first.y + 1}.Cells(),
                                    [&](Cell offset) {
                                        const Cell cell{first.x + offset.x, first.y + offset.y};
                                        return !cells.Contains(cell) || isTaken(cell);
                                    });
    };

    constexpr std::array<Point, 8> sides{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    for (const double gap : {0.9, 1.6})
        for (const Point side : sides)
            if (const Point centre =
                    piece + Point{side.x * half.x, side.y * half.y} + side * (gap * scale.Side());
                isClear(centre))
                return canvas.Label(text, centre, height, color);
}

void PointOutPlayer(Canvas& canvas, const Scene& scene, Point piece, const IsTaken& isTaken)
{
    if (!scene.isWaiting)
        return;
    const Size cells = scene.game.CurrentLevel().board.GetSize();
    DrawRing(canvas, piece, CellScale(cells).Side() * 0.7);
    LabelBeside(canvas, scene.count > 0 ? NumberText(scene.count) : _("You"), piece, cells, isTaken);
}

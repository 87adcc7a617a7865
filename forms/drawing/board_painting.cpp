#include "forms/drawing/board_painting.h"

void DrawCheckerboard(Canvas& canvas, Size cells, const wxColour& color)
{
    const CellScale scale(cells);
    canvas.NoPen();
    canvas.SetFill(color);
    canvas.Box({}, scale.Extent());
    canvas.SetFill(Mixed(color, *wxBLACK, 0.04));
    for (const Cell cell : cells.Cells())
        if ((cell.x + cell.y) % 2 == 1)
            canvas.Box(scale.Corner(cell), scale.Corner({cell.x + 1, cell.y + 1}));
}

void DrawTile(Canvas& canvas, const CellScale& scale, Cell cell, const wxColour& color, std::string_view art)
{
    canvas.NoPen();
    canvas.SetFill(color);
    canvas.Tile(art, scale.Corner(cell), scale.Corner({cell.x + 1, cell.y + 1}));
}

void DrawStretch(Canvas& canvas, Point from, Point to, Point margin)
{
    canvas.Box(Point{std::min(from.x, to.x), std::min(from.y, to.y)} - margin,
               Point{std::max(from.x, to.x), std::max(from.y, to.y)} + margin);
}

void DrawOneOf(Canvas& canvas, const CellScale& scale, Cell cell, const std::string& name, int pictures,
               double size)
{
    canvas.Sprite(name + "_" + std::to_string(Scatter({cell.y, cell.x + 999}, pictures)), scale.Centre(cell),
                  scale.Side() * size);
}

int Scatter(Cell cell, int count)
{
    return Random(static_cast<Seed>(cell.x), static_cast<Seed>(cell.y)).Below(count);
}

void DrawFigure(Canvas& canvas, const std::string& name, const std::string& suffix, Direction facing,
                Point centre, double size, SpriteStyle style)
{
    style.mirrored = facing == Direction::Left;
    canvas.Sprite(name + "_" + DirectionText(style.mirrored ? Direction::Right : facing) + suffix, centre,
                  size, style);
}

Point PlaceOf(const Walker& walker, const CellScale& scale, const Scene& scene)
{
    if (scene.game.IsOver())
        return scale.Centre(walker.At());
    return scale.Centre(walker.From(), walker.At(),
                        std::clamp(1 - (walker.TicksLeft() - scene.fraction) / walker.StepTicks(), 0.0, 1.0));
}

std::string StrideOf(const Walker& walker)
{
    return walker.From() != walker.At() && 2 * walker.TicksLeft() > walker.StepTicks() ? "_1" : "_0";
}

Point PlaceAmong(const CellScale& scale, Cell last, Cell now, Cell next, double progress)
{
    return progress < 0.5 ? scale.Centre(last, now, progress + 0.5) : scale.Centre(now, next, progress - 0.5);
}

double StepProgress(const Scene& scene, int stepTicks)
{
    const std::int64_t ticks = scene.game.TicksInLevel();
    const double progress =
        std::min(1.0, (static_cast<double>(ticks % stepTicks) + scene.fraction) / stepTicks);
    // There is no last cell before the first step, and no next one after the end.
    if (scene.game.IsOver())
        return 0.5;
    return ticks < stepTicks ? std::max(progress, 0.5) : progress;
}

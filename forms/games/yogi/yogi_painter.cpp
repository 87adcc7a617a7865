#include "forms/games/yogi/yogi_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "games/yogi/yogi_game.h"

namespace yogi
{
namespace
{
constexpr double kFigureSize = 1.1;

/// Yogi is caught when his middle is inside this square.
void DrawReach(Canvas& canvas, const CellScale& scale, Point ranger, const wxColour& color)
{
    const Point half = Point{1.5, 1.5} * scale.Side();
    canvas.SetPen(Translucent(color, 70), scale.Side() * 0.04);
    canvas.SetFill(Translucent(Mixed(color, *wxWHITE, 0.6), 42));
    const auto inPark = [&](Point point) {
        return Point{std::clamp(point.x, 0.0, scale.Extent().x), std::clamp(point.y, 0.0, scale.Extent().y)};
    };
    canvas.Box(inPark(ranger - half), inPark(ranger + half), scale.Side() * 0.3);
}

void DrawRangers(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.As<YogiGame>();
    const std::int64_t step = game.RangerStep();
    const double progress = StepProgress(scene, game.RangerTicks());
    const auto placeOf = [&](const Ranger& ranger) {
        return PlaceAmong(scale, ranger.At(step - 1), ranger.At(step), ranger.At(step + 1), progress);
    };

    for (const Ranger& ranger : game.GetPark().Rangers())
        DrawReach(canvas, scale, placeOf(ranger), scene.palette[kReachColor]);
    for (const Cell basket : game.Baskets())
        canvas.Sprite("yogi/basket", scale.Centre(basket), scale.Side() * 0.92);
    for (const Ranger& ranger : game.GetPark().Rangers())
    {
        const std::int64_t from = progress < 0.5 ? step - 1 : step;
        const Direction facing =
            ranger.length == 0 ? Direction::Down : Toward(ranger.At(from), ranger.At(from + 1));
        DrawFigure(canvas, "yogi/ranger", progress > 0.25 && progress < 0.75 ? "_0" : "_1", facing,
                   placeOf(ranger), scale.Side() * kFigureSize, {scene.palette[kRangerColor]});
    }
}
}

void YogiPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    DrawCheckerboard(canvas, level.board.GetSize(), palette[kGrassColor]);
    for (const Cell cell : level.board.Cells())
    {
        if (level.board[cell] == 'T')
            DrawOneOf(canvas, scale, cell, "yogi/tree", 3, 1.08);
        else if (level.board[cell] == 'M')
            DrawOneOf(canvas, scale, cell, "yogi/mountain", 2, 1.08);
        else if (level.board[cell] == 'E')
            canvas.Sprite("yogi/entrance", scale.Centre(cell), scale.Side() * 1.1);
        else if (Scatter(cell, 6) == 0)
            DrawOneOf(canvas, scale, cell, "yogi/tuft", 3, 0.8);
    }
}

void YogiPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    for (const Cell cell : level.board.Cells())
    {
        const char symbol = level.board[cell];
        if (symbol == 'B')
            canvas.Sprite("yogi/basket", scale.Centre(cell), scale.Side());
        else if (symbol == 'E')
            canvas.Sprite("yogi/bear_down_0", scale.Centre(cell), scale.Side(), {palette[kScarfColor]});
        else if (symbol == 'H' || symbol == 'V')
            canvas.Sprite(symbol == 'H' ? "yogi/ranger_right_0" : "yogi/ranger_down_0", scale.Centre(cell),
                          scale.Side(), {palette[kRangerColor]});
    }
}

void YogiPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.As<YogiGame>();
    const CellScale scale(game.GetPark().GetSize());
    DrawRangers(canvas, scale, scene);

    const Walker& yogi = game.Yogi();
    const Point place = PlaceOf(yogi, scale, scene);
    const bool isDazed = game.CaughtAt() && !game.IsOver();
    DrawFigure(canvas, "yogi/bear", StrideOf(yogi), yogi.Facing(), place, scale.Side() * kFigureSize,
               {.tint = scene.palette[kScarfColor], .opacity = isDazed ? 55 : 100});
    const auto isTaken = [&](Cell cell) {
        return !game.GetPark().IsOpen(cell) || std::ranges::count(game.Baskets(), cell) > 0 ||
               game.GetPark().IsWatched(cell, game.RangerStep());
    };
    if (isDazed)
        LabelBeside(canvas,
                    wxString::Format(wxPLURAL("%d life left", "%d lives left", game.Lives()), game.Lives()),
                    place, game.GetPark().GetSize(), isTaken);
    else
        PointOutPlayer(canvas, scene, place, isTaken);
}
}

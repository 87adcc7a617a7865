#include "forms/games/tron/tron_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/widgets/wx_text.h"
#include "games/core/board/path_search.h"
#include "games/tron/tron_game.h"

#include <numbers>

namespace tron
{
namespace
{
void DrawArena(Canvas& canvas, const Grid<char>& board, const Palette& palette)
{
    const Size size = board.GetSize();
    const CellScale scale(size);
    canvas.NoPen();
    canvas.SetFill(palette[kFloorColor]);
    canvas.Box({}, scale.Extent());
    canvas.SetPen(Mixed(palette[kFloorColor], palette[kWallColor], 0.16), canvas.Pixel());
    for (int x = 1; x < size.width; ++x)
        canvas.Line(scale.Corner({x, 0}), scale.Corner({x, size.height}));
    for (int y = 1; y < size.height; ++y)
        canvas.Line(scale.Corner({0, y}), scale.Corner({size.width, y}));

    const std::vector<Cell> walls = board.Find('#');
    canvas.NoPen();
    canvas.SetFill(Mixed(palette[kFloorColor], palette[kWallColor], 0.38));
    for (const Cell cell : walls)
        canvas.Box(scale.Corner(cell), scale.Corner({cell.x + 1, cell.y + 1}));

    // A bright edge wherever a wall meets the floor.
    canvas.SetPen(palette[kWallColor], scale.Side() * 0.09);
    for (const Cell cell : walls)
        for (const Direction side : kDirections)
            if (board.Contains(cell + side) && board[cell + side] != '#')
                canvas.Lines(scale.Edge(cell, side));
}

/// The trails differ without colour too: a light core, light dots, a dark core and dark beads.
void DrawTrail(Canvas& canvas, const std::vector<Point>& points, double side, std::size_t rider,
               const Palette& palette)
{
    const wxColour& color = palette[kTrailColors.at(rider)];
    const auto stroke = [&](const wxColour& fill, double width) {
        const Point half = Point{width, width} * (side / 2);
        canvas.SetFill(fill);
        for (std::size_t end = 1; end < points.size(); ++end)
            DrawStretch(canvas, points[end - 1], points[end], half);
    };
    canvas.NoPen();
    stroke(Mixed(palette[kFloorColor], color, 0.22), 0.8);
    stroke(color, 0.42);
    const wxColour core = rider < 2 ? Mixed(color, *wxWHITE, 0.8) : palette[kFloorColor];
    if (rider % 2 == 0)
        return stroke(core, 0.14);
    const Point dot = Point{side, side} * 0.11;
    canvas.SetFill(core);
    for (const Point point : std::span(points).first(points.size() - 1))
        canvas.Box(point - dot, point + dot);
}

/// A dot for each cell of the charge, round the rider, where the eyes are.
void DrawCharge(Canvas& canvas, const Rider& rider, Point place, double side)
{
    const Direction heading = rider.steering.Heading();
    canvas.NoPen();
    canvas.SetFill(HighlightColor());
    for (int dot = 0; dot < rider.boost.Charge(); ++dot)
    {
        const double angle = 2 * std::numbers::pi * dot / Boost::kFull;
        canvas.Circle(place + Point{std::sin(angle), -std::cos(angle)} * (1.05 * side), 0.13 * side);
    }
    if (rider.boost.IsOn())
        for (const int turn : {1, 3})
            canvas.Sprite("effects/spark",
                          place +
                              (StepToward(Turned(heading, turn)) * 0.5 - StepToward(heading) * 1.3) * side,
                          side, {HighlightColor()});
}

/// The cell of a rider's room that is furthest from its edges.
Cell MiddleOf(const Rooms& rooms, std::size_t rider)
{
    std::vector<Cell> outside = rooms.owners.Cells();
    std::erase_if(outside, [&](Cell cell) { return rooms.owners[cell] == SymbolOf(rider); });
    const Grid<int> steps = Distances(rooms.owners.GetSize(), outside, [](Cell, Direction) { return true; });
    return std::ranges::max(rooms.owners.Cells(), {}, [&](Cell cell) { return steps[cell]; });
}

/// Each row's runs are one box each, as a box for each cell would be slow to draw.
void DrawRooms(Canvas& canvas, const Rooms& rooms, const Palette& palette)
{
    const Size size = rooms.owners.GetSize();
    const CellScale scale(size);
    canvas.NoPen();
    for (std::size_t rider = 0; rider < rooms.sizes.size(); ++rider)
    {
        canvas.SetFill(Mixed(palette[kFloorColor], palette[kTrailColors.at(rider)], 0.17));
        for (const Cell cell : rooms.owners.Find(SymbolOf(rider)))
            if (!rooms.owners.Holds(cell + Direction::Left, SymbolOf(rider)))
                canvas.Box(scale.Corner(cell),
                           scale.Corner(
                               {cell.x + 1 + RunLength(rooms.owners, cell, Direction::Right, SymbolOf(rider)),
                                cell.y + 1}));
    }
    for (std::size_t rider = 0; rider < rooms.sizes.size(); ++rider)
        if (rooms.sizes[rider] > 0)
            canvas.Text(wxString::Format("%d", rooms.sizes[rider]), scale.Centre(MiddleOf(rooms, rider)),
                        scale.Side() * (rooms.Leader() == rider ? 2.2 : 1.3),
                        palette[kTrailColors.at(rider)]);
}
}

Point PlaceOf(const Rider& rider, const CellScale& scale, const Scene& scene)
{
    const Cell from = rider.trail[rider.trail.size() - 1 - rider.cellsMoved];
    return scale.Centre(from, rider.At(), std::min(1.0, scene.fraction));
}

void TronPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    DrawArena(canvas, level.board, palette);
}

void TronPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    for (std::size_t rider = 0; rider < kTrailColors.size(); ++rider)
        for (const Cell cell : level.board.Find(SymbolOf(rider)))
            canvas.Sprite(
                "tron/cycle", scale.Centre(cell), scale.Side() * 1.7,
                {palette[kTrailColors.at(rider)], 2 * cell.x < level.board.GetSize().width ? 0 : 180});
}

void TronPainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    DrawArena(canvas, scene.game.As<TronGame>().Board(), scene.palette);
}

void TronPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<TronGame>();
    const CellScale scale(game.Board().GetSize());
    if (const std::optional<Rooms>& rooms = game.GetRound().GetRooms())
        DrawRooms(canvas, *rooms, scene.palette);
    std::vector<Point> places(game.Riders().size());
    for (std::size_t index = 0; index < places.size(); ++index)
    {
        const Rider& rider = game.Riders()[index];
        std::vector<Point> points(rider.trail.size());
        std::ranges::transform(rider.trail, points.begin(), [&](Cell cell) { return scale.Centre(cell); });
        points.resize(points.size() + 1 -
                      std::max<std::size_t>(1, rider.cellsMoved));  // both cells of a boost lie in a line
        points.back() = PlaceOf(rider, scale, scene);
        DrawTrail(canvas, points, scale.Side(), index, scene.palette);
        places[index] = points.back();
    }
    for (std::size_t index = 0; index < places.size(); ++index)
    {
        const Rider& rider = game.Riders()[index];
        const Direction heading = rider.steering.Heading();
        const SpriteStyle style{scene.palette[kTrailColors.at(index)], DegreesOf(heading)};
        if (game.GetRound().GetRules().hasBoost && !rider.hit)
            DrawCharge(canvas, rider, places[index], scale.Side());
        if (!rider.hit)
            canvas.Sprite("tron/cycle", places[index], scale.Side() * 1.7, style);
        else
            for (int shard = 0; shard < 3; ++shard)  // the wreck
                canvas.Sprite("effects/shard_" + std::to_string(shard),
                              places[index] + (StepToward(heading) * 0.3 +
                                               StepToward(Turned(heading, shard + 3)) * 0.45) *
                                                  scale.Side(),
                              scale.Side(), style);
    }
}

void TronPainter::PointOut(Canvas& canvas, const Scene& scene, int player, const wxString& text) const
{
    const auto& game = scene.game.As<TronGame>();
    const auto rider = static_cast<std::size_t>(player);
    const CellScale scale(game.Board().GetSize());
    const Point place = PlaceOf(game.Riders()[rider], scale, scene);
    const wxColour& color = scene.palette[kTrailColors.at(rider)];
    DrawRing(canvas, place, scale.Side() * 0.9, color);
    if (scene.count > 0 && game.IsHuman(player))
        canvas.Text(NumberText(scene.count),
                    place + Point{0, place.y < 5 * scale.Side() ? 2.6 : -2.6} * scale.Side(),
                    3 * scale.Side(), color);
    else
        LabelBeside(
            canvas, text, place, game.Board().GetSize(), [&](Cell cell) { return game.Board()[cell] != '.'; },
            color);
}
}

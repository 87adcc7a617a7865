#include "forms/games/yogi/lookout_painting.h"

#include "forms/drawing/board_painting.h"
#include "forms/games/yogi/yogi_painter.h"
#include "games/yogi/yogi_game.h"

namespace yogi
{
namespace
{
constexpr int kRays = 40;

/// The middles of the obstacles that the cone could meet, in cells from its eye.
std::vector<Point> ObstaclesIn(const Cone& cone, const Park& park)
{
    std::vector<Point> obstacles;
    const int reach = cone.isHigh ? 0 : cone.Reach() / 2 + 1;
    for (int y = -reach; y <= reach; ++y)
        for (int x = -reach; x <= reach; ++x)
            if (DistanceAlong({}, {x, y}, cone.facing) > 0 &&
                park.BlocksSight({cone.eye.x + x, cone.eye.y + y}))
                obstacles.push_back({static_cast<double>(x), static_cast<double>(y)});
    return obstacles;
}

/// The rules' own shape, so Yogi is seen just when his middle is inside.
std::vector<Point> OutlineOf(const Cone& cone, const Park& park)
{
    const CellScale scale(park.GetSize());
    const std::vector<Point> obstacles = ObstaclesIn(cone, park);
    const double widest = std::atan2(Cone::kSpread, Cone::kSpreadOver);
    std::vector<Point> outline{scale.Centre(cone.eye)};
    for (int index = 0; index <= kRays; ++index)
    {
        const double angle = widest * (2.0 * index / kRays - 1);
        const Point ray =
            StepToward(cone.facing) * std::cos(angle) + StepToward(Turned(cone.facing, 1)) * std::sin(angle);
        double length = cone.Reach() / 2.0;
        for (const Point obstacle : obstacles)
            if (std::abs(obstacle.x * ray.y - obstacle.y * ray.x) <= 0.5)
                length = std::min(length, obstacle.x * ray.x + obstacle.y * ray.y - 0.2);
        const Point end = outline.front() + ray * (length * scale.Side());
        outline.push_back(
            {std::clamp(end.x, 0.0, scale.Extent().x), std::clamp(end.y, 0.0, scale.Extent().y)});
    }
    return outline;
}

std::string_view BubbleOf(Mood mood)
{
    switch (mood)
    {
    case Mood::Alarmed:
    case Mood::Chasing: return "yogi/alarm";
    case Mood::Following:
    case Mood::Searching: return "yogi/puzzled";
    case Mood::Hungry: return "yogi/hungry";
    default: return {};
    }
}

/// A dot marks each watched cell, as the cone's edge leaves doubt about some.
void DrawCone(Canvas& canvas, const Cone& cone, const Park& park, const wxColour& color)
{
    const CellScale scale(park.GetSize());
    canvas.SetFill(Translucent(color, cone.isHigh ? 34 : 58));
    canvas.Patch(OutlineOf(cone, park));
    canvas.NoPen();
    canvas.SetFill(Mixed(color, *wxBLACK, 0.4));
    for (const Cell cell : cone.Cells(park))
        canvas.Circle(scale.Centre(cell), scale.Side() * 0.075);
}

void DrawMeal(Canvas& canvas, const Lookout& lookout, Point place, double side)
{
    canvas.Sprite("yogi/lookout_eating", place, side * kFigureSize);
    const Point left = place + Point{-0.5, 0.56} * side;
    canvas.NoPen();
    canvas.SetFill({42, 26, 20});
    canvas.Box(left, left + Point{1, 0.18} * side);
    canvas.SetFill({255, 214, 70});
    canvas.Box(left + Point{0.04, 0.04} * side,
               left + Point{0.04 + 0.0092 * lookout.MealLeft(), 0.14} * side);
}

void DrawLookout(Canvas& canvas, const Scene& scene, const Lookout& lookout)
{
    const auto& game = scene.game.As<YogiGame>();
    const CellScale scale(game.GetPark().GetSize());
    const auto [from, steps, done] = lookout.GetStride();
    const double progress =
        game.IsOver() ? 1 : std::min(1.0, (done + StepProgress(scene, game.Yogi().StepTicks())) / steps);
    // His cone is at his new cell already, so a walker hurries after it.
    const Point place = scale.Centre(from, lookout.At(), steps > 1 ? progress * (2 - progress) : progress);
    if (lookout.MealLeft() > 0)
        DrawMeal(canvas, lookout, place, scale.Side());
    else if (!lookout.GetPost().isTower)
        DrawFigure(canvas, "yogi/lookout", progress < 0.5 ? "_1" : "_0", lookout.Facing(),
                   place - Point{0, 0.12 * scale.Side()}, scale.Side() * kFigureSize, {});
    if (const std::string_view bubble = BubbleOf(lookout.GetMood()); !bubble.empty())
        canvas.Sprite(bubble, {place.x, std::max(place.y - scale.Side(), 0.4 * scale.Side())},
                      scale.Side() * 0.85);
}
}

void DrawCones(Canvas& canvas, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    for (const Lookout& lookout : game.GetWatch().Lookouts())
    {
        // A tower's has a colour of its own, as nothing shades it.
        const wxColour calm =
            lookout.GetPost().isTower ? wxColour(150, 110, 255) : scene.palette[kSightColor];
        const wxColour& color = lookout.IsAfterYogi() ? scene.palette[kReachColor] : calm;
        canvas.SetPen(Translucent(Mixed(color, *wxBLACK, 0.5), 80), 0);
        canvas.SetFill(Translucent(color, 16));
        if (const std::optional<Cone> next = lookout.NextSight())
            canvas.Patch(OutlineOf(*next, game.GetPark()));
        if (const std::optional<Cone> cone = lookout.Sight())
            DrawCone(canvas, *cone, game.GetPark(), color);
    }
}

void DrawLookouts(Canvas& canvas, const Scene& scene)
{
    const auto& game = scene.game.As<YogiGame>();
    const CellScale scale(game.GetPark().GetSize());
    if (const std::optional<Cell> sandwich = game.GetWatch().Sandwich())
        canvas.Sprite("yogi/sandwich", scale.Centre(*sandwich) + Point{0.25, 0.3} * scale.Side(),
                      scale.Side() * 0.7);
    for (const Lookout& lookout : game.GetWatch().Lookouts())
        DrawLookout(canvas, scene, lookout);
}
}

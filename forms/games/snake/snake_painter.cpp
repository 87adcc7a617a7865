#include "forms/games/snake/snake_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/snake/snake_form.h"
#include "games/snake/desert.h"

namespace snake
{
namespace
{
// In cells, to match the neck in the head's art.
constexpr double kHeadSize = 1.16;
constexpr double kOutlineWidth = 0.655 * kHeadSize;
constexpr double kSkinWidth = 0.585 * kHeadSize;

/// The markings stay on the cells that they were laid on, so that only the two ends need redrawing.
void DrawBody(Canvas& canvas, const std::vector<Point>& spine, double side, const wxColour& skin)
{
    for (const auto& [color, width] :
         {std::pair(wxColour(42, 26, 20), kOutlineWidth), std::pair(skin, kSkinWidth)})
    {
        canvas.NoPen();
        canvas.SetFill(color);
        const Point half = Point{width, width} * (side / 2);
        for (std::size_t joint = 1; joint < spine.size(); ++joint)
        {
            const Point a = spine[joint - 1];
            const Point b = spine[joint];
            DrawStretch(canvas, a, b, a.y == b.y ? Point{0, half.y} : Point{half.x, 0});
            canvas.Box(b - half, b + half, half.x);
        }
    }
    for (std::size_t joint = 1; joint + 1 < spine.size(); ++joint)
        canvas.Sprite("snake/diamond", spine[joint], side * 1.1);
}

std::string_view HeadArt(const SnakeGame& game)
{
    if (game.GetCrash())
        return "snake/head_dead";
    return game.Food() && Steps(game.Head(), *game.Food()) <= 2 ? "snake/head_tongue" : "snake/head";
}

void DrawFare(Canvas& canvas, const CellScale& scale, const Journey& journey, double fraction)
{
    if (const std::optional<Cell> burrow = journey.Burrow())
    {
        canvas.Sprite("snake/burrow", scale.Centre(*burrow), scale.Side() * 1.35);
        DrawRing(canvas, scale.Centre(*burrow), scale.Side() * 0.85);
    }
    const std::optional<Cell> food = journey.Food();
    if (!food)
        return;
    const Point place = scale.Centre(journey.HoppedFrom().value_or(*food), *food, fraction);
    const bool facesLeft = journey.GetFare() == Fare::Runner && journey.Head().x > food->x;
    canvas.Sprite(ArtOf(journey.GetFare()), place, scale.Side() * 1.1, {.mirrored = facesLeft});
    if (journey.PrizeSteps() > 0)  // the ring closes as its time runs out
        DrawRing(canvas, place, scale.Side() * (0.5 + 0.03 * std::min(journey.PrizeSteps(), 25)),
                 {255, 190, 0});
}

void DrawSnake(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    // It is drawn arriving in the cells that the rules have it in, and so turns just where they turn it.
    const auto& game = scene.game.As<SnakeGame>();
    const std::deque<Cell>& body = game.Body();
    const double arrival = game.IsAtStart() || game.GetCrash() ? 1 : std::min(1.0, scene.fraction);
    std::vector<Point> spine{scale.Centre(body[1], body[0], arrival)};
    for (std::size_t joint = 1; joint < body.size(); ++joint)
        spine.push_back(scale.Centre(body[joint]));
    const bool isTailMoving = game.LastTail() != body.back() && arrival < 1;
    if (isTailMoving)
        spine.push_back(scale.Centre(game.LastTail(), body.back(), arrival));

    const Direction tailward =
        isTailMoving ? Toward(game.LastTail(), body.back()) : Toward(body.back(), body[body.size() - 2]);
    const Point behind = StepToward(tailward) * (-0.2 * scale.Side());
    DrawBody(canvas, spine, scale.Side(), scene.palette[kSnakeColor]);
    canvas.Sprite("snake/rattle", spine.back() + behind, scale.Side() * kHeadSize,
                  {.degrees = DegreesOf(tailward)});
    canvas.Sprite(HeadArt(game), spine.front(), scale.Side() * kHeadSize,
                  {scene.palette[kSnakeColor], DegreesOf(game.Heading())});
    PointOutPlayer(canvas, scene, spine.front(), [&](Cell cell) {
        return game.CrashAt(cell) || cell == game.Target() || cell == body.back();
    });
}
}

std::string ArtOf(Fare fare)
{
    return std::array{"snake/food", "snake/prize", "snake/runner"}.at(static_cast<std::size_t>(fare));
}

void SnakePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    const Point rim = Point{1, 1} * (5 * canvas.Dip());
    canvas.NoPen();
    canvas.SetFill(palette[kBoundaryColor]);
    canvas.Box(rim * -1, scale.Extent() + rim);
    const DesertLook look = LookOf(level);
    DrawCheckerboard(canvas, level.board.GetSize(), palette.ChosenOr(kSandColor, look.sand));
    for (const Cell cell : level.board.Cells())
    {
        if (level.board[cell] == kRock)
            DrawOneOf(canvas, scale, cell, look.obstacle, look.pictures, 1.1);
        else if (Scatter(cell, 8) == 0)
            DrawOneOf(canvas, scale, cell, look.litter, look.pictures, 0.8);
    }
}

void SnakePainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    canvas.Sprite("snake/head", scale.Centre(CentreOf(level.board)), scale.Side(), {palette[kSnakeColor]});
}

void SnakePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<SnakeGame>();
    const CellScale scale(game.Board().GetSize());
    if (const auto* journey = dynamic_cast<const Journey*>(&game))
        DrawFare(canvas, scale, *journey, std::min(1.0, scene.fraction));
    else if (const auto food = game.Food())
        canvas.Sprite("snake/food", scale.Centre(*food), scale.Side() * 1.1);
    DrawSnake(canvas, scale, scene);
}
}

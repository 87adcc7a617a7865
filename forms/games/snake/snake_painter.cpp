#include "forms/games/snake/snake_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/snake/snake_form.h"
#include "games/snake/desert.h"

namespace snake
{
namespace
{
void DrawTunnel(Canvas& canvas, const CellScale& scale, Cell cell, char symbol)
{
    canvas.Sprite("snake/tunnel", scale.Centre(cell), scale.Side() * 1.25,
                  {symbol == kTunnels[0] ? wxColour(60, 140, 230) : wxColour(245, 150, 30)});
}

void DrawScorpion(Canvas& canvas, Point place, double side, Direction facing, bool isStriding)
{
    const bool isMirrored = facing == Direction::Left;
    canvas.Sprite(isStriding ? "snake/scorpion_1" : "snake/scorpion_0", place, side * 1.25,
                  {.degrees = isMirrored ? 0 : DegreesOf(facing), .mirrored = isMirrored});
}

/// Arrows on the sand lead over an open edge.
void DrawWaysOut(Canvas& canvas, Size size, const wxColour& sand)
{
    const CellScale scale(size);
    canvas.SetPen(Mixed(sand, *wxBLACK, 0.35), scale.Side() * 0.07);
    for (const Cell cell : size.Cells())
        for (const Direction way : kDirections)
            if (!size.Contains(cell + way))
            {
                const Point tip = scale.Centre(cell, cell + way, 0.42);
                const Point back = tip - StepToward(way) * (0.18 * scale.Side());
                const Point aside = StepToward(Turned(way, 1)) * (0.18 * scale.Side());
                canvas.Lines(std::array{back - aside, tip, back + aside});
            }
}

void DrawFood(Canvas& canvas, const CellScale& scale, const Food& food, Cell head, double arrival)
{
    const Point place = scale.Centre(food.hoppedFrom.value_or(food.cell), food.cell, arrival);
    canvas.Sprite(ArtOf(food.fare), place, scale.Side() * 1.1,
                  {.mirrored = food.fare == Fare::Runner && head.x > food.cell.x});
    if (food.fare == Fare::Prize)  // the ring closes as its time runs out
        DrawRing(canvas, place, scale.Side() * (0.5 + 0.02 * std::min(food.left, 25)), {255, 190, 0});
}

void DrawScorpions(Canvas& canvas, const CellScale& scale, const Sands& sands, double arrival)
{
    for (const Shuttle& scorpion : sands.GetTerrain().Scorpions())
    {
        // Like the snakes, it is drawn arriving where the rules have it.
        const double moves =
            std::max(0.0, (static_cast<double>(sands.Time()) + arrival - 0.5) / scorpion.pace - 0.5);
        const auto whole = static_cast<std::int64_t>(moves);
        const double progress = moves - static_cast<double>(whole);
        const Cell from = scorpion.AfterMoves(whole);
        const Cell to = scorpion.AfterMoves(whole + 1);
        DrawScorpion(canvas, scale.Centre(from, to, progress), scale.Side(), Toward(from, to),
                     progress > 0.5);
    }
}

void DrawJourney(Canvas& canvas, const Scene& scene, const Journey& journey, double arrival)
{
    const Sands& sands = journey.GetSands();
    const CellScale scale(journey.Board().GetSize());
    for (const Food& food : journey.Foods())
        DrawFood(canvas, scale, food, journey.Snake().Head(), arrival);
    if (const std::optional<Cell> burrow = journey.Burrow())
    {
        canvas.Sprite("snake/burrow", scale.Centre(*burrow), scale.Side() * 1.35);
        DrawRing(canvas, scale.Centre(*burrow), scale.Side() * 0.85);
    }
    for (std::size_t seat = sands.Snakes().size(); seat-- > 0;)
    {
        if (journey.IsHome(seat))  // an effect shows it going down
            continue;
        const Serpent& snake = sands.Snakes()[seat];
        const Point head = DrawSerpent(canvas, sands.GetTerrain(), snake, LookOfSnake(scene, seat),
                                       snake.IsAtStart() ? 1 : arrival);
        if (const int left = journey.Player().chain.StepsLeft();
            seat == kPlayer && left > 0 && journey.Players() == 1 && !journey.Burrow())
            DrawRing(canvas, head, scale.Side() * (0.5 + 0.03 * left));
    }
    DrawScorpions(canvas, scale, sands, arrival);
}
}

std::string ArtOf(Fare fare)
{
    return std::array{"snake/food", "snake/prize", "snake/runner"}.at(static_cast<std::size_t>(fare));
}

SerpentLook LookOfSnake(const Scene& scene, std::size_t seat)
{
    const auto& game = scene.game.As<SnakeGame>();
    const Serpent& snake = game.GetSands().Snakes().at(seat);
    if (seat == kRival)
        return {snake.GetCrash() ? "snake/rival_head_dead" : "snake/rival_head", "snake/rival_band",
                "snake/rival_tail", scene.palette[kRivalColor]};
    const bool smellsFood =
        std::ranges::any_of(game.Targets(), [&](Cell food) { return Steps(snake.Head(), food) <= 2; });
    const char* head = smellsFood ? "snake/head_tongue" : "snake/head";
    return {snake.GetCrash() ? "snake/head_dead" : head, "snake/diamond", "snake/rattle",
            scene.palette[kSnakeColor]};
}

void SnakePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    const Point rim = Point{1, 1} * (HasOpenEdges(level) ? 0 : 5 * canvas.Dip());
    canvas.NoPen();
    canvas.SetFill(palette[kBoundaryColor]);
    canvas.Box(rim * -1, scale.Extent() + rim);
    const DesertLook look = LookOf(level);
    DrawCheckerboard(canvas, level.board.GetSize(), palette.ChosenOr(kSandColor, look.sand));
    if (HasOpenEdges(level))
        DrawWaysOut(canvas, level.board.GetSize(), palette.ChosenOr(kSandColor, look.sand));
    for (const Cell cell : level.board.Cells())
    {
        if (const char symbol = level.board[cell]; symbol == kRock)
            DrawOneOf(canvas, scale, cell, look.obstacle, look.pictures, 1.1);
        else if (kTunnels.find(symbol) != std::string_view::npos)
            DrawTunnel(canvas, scale, cell, symbol);
        else if (symbol == kNest)
            canvas.Sprite("snake/nest", scale.Centre(cell), scale.Side());
        else if (Scatter(cell, 8) == 0)
            DrawOneOf(canvas, scale, cell, look.litter, look.pictures, 0.8);
    }
}

void SnakePainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    canvas.Sprite("snake/rattle", scale.Centre(CentreOf(level.board)) - Point{0.7 * scale.Side(), 0},
                  scale.Side());
    canvas.Sprite("snake/head", scale.Centre(CentreOf(level.board)), scale.Side(), {palette[kSnakeColor]});
    for (const Cell nest : level.board.Find(kNest))
        canvas.Sprite("snake/rival_head", scale.Centre(nest), scale.Side(), {palette[kRivalColor]});
    for (const auto& [symbol, facing] :
         {std::pair(kScorpions[0], Direction::Right), {kScorpions[1], Direction::Down}})
        for (const Cell cell : level.board.Find(symbol))
            DrawScorpion(canvas, scale.Centre(cell), scale.Side() * 0.8, facing, false);
}

void SnakePainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    DrawGround(canvas, DesertAsPlayed(scene.game.CurrentLevel(), scene.game.GetSetup().options),
               scene.palette);
    const Terrain& terrain = scene.game.As<SnakeGame>().GetSands().GetTerrain();
    const CellScale scale(terrain.GetSize());
    canvas.NoPen();
    canvas.SetFill(Translucent({150, 30, 20}, 16));
    for (const Shuttle& scorpion : terrain.Scorpions())
        DrawStretch(canvas, scale.Centre(scorpion.first), scale.Centre(scorpion.Last()),
                    Point{0.3, 0.3} * scale.Side());
}

void SnakePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<SnakeGame>();
    const Sands& sands = game.GetSands();
    const CellScale scale(game.Board().GetSize());
    const std::vector<Cell> targets = game.Targets();
    const bool hasCrash = std::ranges::any_of(
        sands.Snakes(), [](const Serpent& snake) { return snake.GetCrash().has_value(); });
    const double arrival = game.Snake().IsAtStart() || hasCrash ? 1 : std::min(1.0, scene.fraction);
    if (const auto* journey = dynamic_cast<const Journey*>(&game))
        DrawJourney(canvas, scene, *journey, arrival);
    else
    {
        for (const Cell food : targets)
            canvas.Sprite("snake/food", scale.Centre(food), scale.Side() * 1.1);
        DrawSerpent(canvas, sands.GetTerrain(), game.Snake(), LookOfSnake(scene, kPlayer), arrival);
    }
    if (game.Players() > 1)  // the text above the field tells who is who
        return;
    PointOutPlayer(canvas, scene, scale.Centre(game.Snake().Head()), [&](Cell cell) {
        return !game.Board().Holds(cell, kSand) || sands.IsCovered(cell) || sands.Stings(cell, 1) ||
               std::ranges::count(targets, cell) > 0;
    });
}
}

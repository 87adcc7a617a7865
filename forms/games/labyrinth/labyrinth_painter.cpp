#include "forms/games/labyrinth/labyrinth_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/labyrinth/hunt_painting.h"

namespace labyrinth
{
namespace
{
void DrawCell(Canvas& canvas, const Grid<char>& board, Cell cell, const Stone& stone)
{
    const Size size = board.GetSize();
    const CellScale scale(size);
    DrawStone(canvas, scale, cell, board[cell] != kWall, stone);
    if (cell == ExitCell(size))
        canvas.Sprite("labyrinth/exit", scale.Centre(cell), scale.Side());
    else if (cell == StartCell(size))
        canvas.Sprite("labyrinth/start", scale.Centre(cell), scale.Side());
}

void DrawDragon(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.game.As<LabyrinthGame>();
    const Dragon& dragon = game.GetDragon();
    const double progress = StepProgress(scene, game.GetPace().dragon);
    Direction facing = progress < 0.5 ? Toward(dragon.From(), dragon.At()) : dragon.Heading();
    if (game.GetStatus() == Status::Lost)
        facing = Toward(dragon.At(), game.Player().At());
    canvas.Sprite(progress > 0.25 && progress < 0.75 ? "labyrinth/dragon_0" : "labyrinth/dragon_1",
                  PlaceAmong(scale, dragon.From(), dragon.At(), dragon.At() + dragon.Heading(), progress),
                  scale.Side() * kDragonSize, {scene.palette[kDragonColor], DegreesOf(facing)});
}

/// To the far side of the last cell in sight.
constexpr double kLightRadius = kSight + 0.5;

void DrawCellsInLight(Canvas& canvas, const Scene& scene, Point torch)
{
    const Grid<char>& board = scene.game.CurrentLevel().board;
    const CellScale scale(board.GetSize());
    const Stone stone(board.GetSize(), scene.palette);
    const Cell first = scale.CellAt(torch - Point{kLightRadius, kLightRadius} * scale.Side());
    for (const Cell offset : Size{2 * kSight + 2, 2 * kSight + 2}.Cells())
    {
        const Cell cell{first.x + offset.x, first.y + offset.y};
        const Point away = (scale.Centre(cell) - torch) * (1 / scale.Side());
        const double nearest =
            std::hypot(std::max(0.0, std::abs(away.x) - 0.5), std::max(0.0, std::abs(away.y) - 0.5));
        if (board.Contains(cell) && nearest < kLightRadius - 0.02)
            DrawCell(canvas, board, cell, stone);
    }
}

/// The light is a square of darkness with a soft hole, in a black frame that hides whatever sticks out from
/// under it.
void DrawDarkness(Canvas& canvas, const Scene& scene, Point torch, double side)
{
    constexpr int ticksPerFlicker = 6;
    const int flicker =
        scene.reducesMotion ? 0 : Random(static_cast<Seed>(scene.game.Ticks() / ticksPerFlicker)).Below(3);
    canvas.Sprite("labyrinth/torchlight_" + std::to_string(flicker), torch, 2 * kLightRadius * side);

    const double inner = kLightRadius * side - 2 * canvas.Pixel();
    const double outer = inner + 1.5 * side;
    canvas.SetFill(*wxBLACK);
    canvas.Cover(torch + Point{-outer, -outer}, torch + Point{outer, -inner});
    canvas.Cover(torch + Point{-outer, inner}, torch + Point{outer, outer});
    canvas.Cover(torch + Point{-outer, -inner}, torch + Point{-inner, inner});
    canvas.Cover(torch + Point{inner, -inner}, torch + Point{outer, inner});
}

/// It lies evenly round the player, and so gives no direction.
void DrawDread(Canvas& canvas, const Scene& scene, Point place, double side)
{
    const auto& game = scene.game.As<LabyrinthGame>();
    const double pulse = scene.reducesMotion ? 0.5 : game.GetHeart().Pulse();
    if (const int danger = game.Heard(); danger > 0)
        canvas.Sprite("labyrinth/dread", place, 3 * side,
                      {.opacity = wxRound((20 + 0.8 * danger) * (0.6 + 0.4 * pulse) / 12.5) * 25 / 2});
}
}

Stone::Stone(Size labyrinth, const Palette& palette)
{
    using Colors = std::pair<std::string_view, std::string_view>;
    constexpr std::array<Colors, 5> kinds{{{"#C4D49A", "#4A6350"},
                                           {"#B5D8DC", "#41607E"},
                                           {kFloorColor.defaultColor, kWallColor.defaultColor},
                                           {"#EDD9B4", "#80604A"},
                                           {"#E6B8A0", "#74464E"}}};
    const auto& [ownFloor, ownWall] =
        kinds.at(static_cast<std::size_t>(labyrinth.width + labyrinth.height) % kinds.size());
    floor = palette.ChosenOr(kFloorColor, ownFloor);
    wall = palette.ChosenOr(kWallColor, ownWall);
}

void DrawStone(Canvas& canvas, const CellScale& scale, Cell cell, bool isFloor, const Stone& stone,
               double light)
{
    const wxColour& lit = isFloor ? stone.floor : stone.wall;
    DrawTile(canvas, scale, cell, Mixed({8, 10, 30}, lit, std::lerp(isFloor ? 0.42 : 0.24, 1.0, light)),
             isFloor ? "labyrinth/floor" : "labyrinth/wall");
}

void LabyrinthPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const Stone stone(level.board.GetSize(), palette);
    for (const Cell cell : level.board.Cells())
        DrawCell(canvas, level.board, cell, stone);
}

void LabyrinthPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    canvas.Sprite("labyrinth/hero_down_0", scale.Centre(StartCell(level.board.GetSize())), scale.Side(),
                  {palette[kCloakColor]});
    DrawDen(canvas, level, palette);
}

void LabyrinthPainter::DrawPreview(Canvas& canvas, const Level& level, const Palette& palette) const
{
    DrawLairCloseUp(canvas, level, palette);
}

int LabyrinthPainter::BackdropVersion(const Game& game) const
{
    const auto* hunt = dynamic_cast<const HuntGame*>(&game);
    return game.IsOver() ? 0 : hunt == nullptr ? game.LevelNumber() : hunt->ExploredCount();
}

bool LabyrinthPainter::HasPlainBackdrop(const Game& game) const
{
    return !game.IsOver() && dynamic_cast<const HuntGame*>(&game) == nullptr;
}

void LabyrinthPainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    canvas.NoPen();
    canvas.SetFill(*wxBLACK);
    canvas.Box({-400, -400}, {500, 500});  // the light reaches past the border
    if (scene.game.IsOver())
        DrawGround(canvas, scene.game.CurrentLevel(), scene.palette);
    else if (const auto* hunt = dynamic_cast<const HuntGame*>(&scene.game))
        DrawExplored(canvas, *hunt, scene.palette);
}

void LabyrinthPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    if (const auto* hunt = dynamic_cast<const HuntGame*>(&scene.game))
        return DrawHunt(canvas, *hunt, scene);
    const auto& game = scene.game.As<LabyrinthGame>();
    const CellScale scale(game.GetLabyrinth().GetSize());
    const Walker& player = game.Player();
    const Point place = PlaceOf(player, scale, scene);
    if (!game.IsOver())
        DrawCellsInLight(canvas, scene, place);
    if (game.IsVisible(game.GetDragon().At()))
        DrawDragon(canvas, scale, scene);
    if (game.GetStatus() == Status::Lost)
        return canvas.Sprite("labyrinth/ashes", place, scale.Side());
    const Point exit = scale.Centre(game.GetLabyrinth().Exit());
    const wxColour gold(255, 220, 130);
    if (!game.IsOver())
    {
        DrawDarkness(canvas, scene, place, scale.Side());
        DrawDread(canvas, scene, place, scale.Side());
        canvas.Sprite("labyrinth/exit", exit, scale.Side() * 0.8, {.opacity = 70});
        DrawRing(canvas, exit, scale.Side() * 0.5, gold);
    }
    DrawFigure(canvas, "labyrinth/hero", StrideOf(player), player.Facing(), place, scale.Side() * kHeroSize,
               {scene.palette[kCloakColor]});
    if (!scene.isWaiting)
        return;
    const auto isLit = [&](Cell cell) { return game.IsVisible(cell); };
    PointOutPlayer(canvas, scene, place, isLit);
    LabelBeside(canvas, _("The exit is up here"), exit, game.GetLabyrinth().GetSize(), isLit, gold);
}
}

#include "forms/games/labyrinth/labyrinth_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "games/labyrinth/labyrinth_game.h"

namespace labyrinth
{
namespace
{
constexpr double kHeroSize = 1.1;
constexpr double kDragonSize = 1.25;

void DrawCell(Canvas& canvas, const Grid<char>& board, Cell cell, const Palette& palette)
{
    const Size size = board.GetSize();
    const CellScale scale(size);
    if (board[cell] == '#')
        DrawTile(canvas, scale, cell, palette[kWallColor], "labyrinth/wall");
    else
        DrawTile(canvas, scale, cell, palette[kFloorColor], "labyrinth/floor");
    if (cell == Cell{size.width - 2, 1})
        canvas.Sprite("labyrinth/exit", scale.Centre(cell), scale.Side());
    else if (cell == Cell{1, size.height - 2})
        canvas.Sprite("labyrinth/start", scale.Centre(cell), scale.Side());
}

void DrawDragon(Canvas& canvas, const CellScale& scale, const Scene& scene)
{
    const auto& game = scene.As<LabyrinthGame>();
    const Dragon& dragon = game.GetDragon();
    const double progress = StepProgress(scene, game.GetPace().dragon);
    Direction facing = progress < 0.5 ? Toward(dragon.From(), dragon.At()) : dragon.Heading();
    if (game.GetStatus() == Status::Lost)
        facing = Toward(dragon.At(), game.Player().At());
    canvas.Sprite(progress > 0.25 && progress < 0.75 ? "labyrinth/dragon_0" : "labyrinth/dragon_1",
                  PlaceAmong(scale, dragon.From(), dragon.At(), dragon.At() + dragon.Heading(), progress),
                  scale.Side() * kDragonSize, {scene.palette[kDragonColor], DegreesOf(facing)});
}

/// The farther a cell is from the torch, the darker. The light follows the player by thirds of a cell, so
/// that in most frames the cells are as they were.
void DrawDarkness(Canvas& canvas, Size size, const std::vector<Cell>& lit, Point player)
{
    const CellScale scale(size);
    const auto byThirds = [&](double place) { return std::round((place / scale.Side() - 0.5) * 3) / 3; };
    const Point torch{byThirds(player.x), byThirds(player.y)};
    canvas.NoPen();
    canvas.SetFill(*wxBLACK);
    for (int y = 0; y < size.height; ++y)  // row by row, so that most rows stay as they were
    {
        const bool hasLight = y >= lit.front().y && y <= lit.back().y;
        canvas.Box(scale.Corner({0, y}), scale.Corner({hasLight ? lit.front().x : size.width, y + 1}));
        if (hasLight)
            canvas.Box(scale.Corner({lit.back().x + 1, y}), scale.Corner({size.width, y + 1}));
    }
    for (const Cell cell : lit)
    {
        const Point offset = Point{static_cast<double>(cell.x), static_cast<double>(cell.y)} - torch;
        const double beyondSight = std::max(0.0, std::max(std::abs(offset.x), std::abs(offset.y)) - kSight);
        const double dark =
            std::clamp((std::hypot(offset.x, offset.y) - 1) * 0.22 + beyondSight * 0.6, 0.0, 1.0);
        canvas.SetFill(Translucent(*wxBLACK, static_cast<int>(dark * 100)));
        canvas.Box(scale.Corner(cell), scale.Corner({cell.x + 1, cell.y + 1}));
    }
}
}

void LabyrinthPainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    for (const Cell cell : level.board.Cells())
        DrawCell(canvas, level.board, cell, palette);
}

void LabyrinthPainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const CellScale scale(level.board.GetSize());
    canvas.Sprite("labyrinth/hero_down_0", scale.Centre({1, level.board.GetSize().height - 2}), scale.Side(),
                  {palette[kCloakColor]});
}

/// Only what the torch shows from the start, and where the exit is.
void LabyrinthPainter::DrawPreview(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const Size size = level.board.GetSize();
    const CellScale scale(size);
    canvas.NoPen();
    canvas.SetFill(*wxBLACK);
    canvas.Box({}, scale.Extent());
    for (const Cell cell : size.Cells())
        if (KingSteps(cell, {1, size.height - 2}) <= kSight || cell == Cell{size.width - 2, 1})
            DrawCell(canvas, level.board, cell, palette);
    DrawMarkers(canvas, level, palette);
}

void LabyrinthPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.As<LabyrinthGame>();
    const CellScale scale(game.GetLabyrinth().GetSize());
    const Walker& player = game.Player();
    const Point place = PlaceOf(player, scale, scene);
    if (!game.IsOver())
        DrawDarkness(canvas, game.GetLabyrinth().GetSize(), game.Visible(), place);
    if (game.IsVisible(game.GetDragon().At()))
        DrawDragon(canvas, scale, scene);
    if (game.GetStatus() == Status::Lost)
        return canvas.Sprite("labyrinth/ashes", place, scale.Side());
    DrawFigure(canvas, "labyrinth/hero", StrideOf(player), player.Facing(), place, scale.Side() * kHeroSize,
               {scene.palette[kCloakColor]});
    if (!scene.isWaiting)
        return;
    const auto isLit = [&](Cell cell) { return game.IsVisible(cell); };
    const Point exit = scale.Centre(game.GetLabyrinth().Exit());
    const wxColour gold(255, 220, 130);
    PointOutPlayer(canvas, scene, place, isLit);
    DrawRing(canvas, exit, scale.Side() * 0.5, gold);
    LabelBeside(canvas, _("The exit is up here"), exit, game.GetLabyrinth().GetSize(), isLit, gold);
}
}

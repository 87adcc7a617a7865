#include "forms/labyrinth/labyrinth_painter.h"

#include "forms/common/board_painting.h"
#include "games/labyrinth/labyrinth_game.h"

namespace
{
constexpr double kHeroSize = 1.1;
constexpr double kDragonSize = 1.25;

void DrawCell(Canvas& canvas, const Grid<char>& board, Cell cell, const Palette& palette)
{
    const Size size = board.GetSize();
    const CellScale scale(size);
    if (board[cell] == '#')
        DrawTile(canvas, scale, cell, palette["wall"], "labyrinth/wall");
    else
        DrawTile(canvas, scale, cell, palette["floor"], "labyrinth/floor");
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
    const Direction facing = progress < 0.5 ? Toward(dragon.From(), dragon.At()) : dragon.Heading();
    canvas.Sprite(progress > 0.25 && progress < 0.75 ? "labyrinth/dragon_0" : "labyrinth/dragon_1",
                  PlaceAmong(scale, dragon.From(), dragon.At(), dragon.At() + dragon.Heading(), progress),
                  scale.Side() * kDragonSize, {scene.palette["dragon"], DegreesOf(facing)});
}

/// The farther a cell is from the torch, the darker. The light follows the player by thirds of a cell, so
/// that in most frames the cells are as they were.
void DrawShadows(Canvas& canvas, const CellScale& scale, const std::vector<Cell>& cells, Point player)
{
    const auto byThirds = [&](double place) { return std::round((place / scale.Side() - 0.5) * 3) / 3; };
    const Point torch{byThirds(player.x), byThirds(player.y)};
    canvas.NoPen();
    for (const Cell cell : cells)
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
                  {palette["cloak"]});
}

void LabyrinthPainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    if (scene.game.IsOver())
        return DrawGround(canvas, scene.game.CurrentLevel(), scene.palette);
    canvas.NoPen();
    canvas.SetFill(*wxBLACK);
    canvas.Box({}, CellScale(scene.game.CurrentLevel().board.GetSize()).Extent());
}

void LabyrinthPainter::PreparePieces(Canvas& canvas, const Scene& scene) const
{
    const double side = CellScale(scene.game.CurrentLevel().board.GetSize()).Side();
    canvas.Prepare("labyrinth/hero", side * kHeroSize, scene.palette["cloak"]);
    canvas.Prepare("labyrinth/dragon", side * kDragonSize, scene.palette["dragon"]);
}

void LabyrinthPainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.As<LabyrinthGame>();
    const CellScale scale(game.GetLabyrinth().GetSize());
    const Walker& player = game.Player();
    const Point place = PlaceOf(player, scale, scene);
    if (!game.IsOver())
    {
        const std::vector<Cell> lit = game.Visible();
        for (const Cell cell : lit)
            DrawCell(canvas, game.CurrentLevel().board, cell, scene.palette);
        DrawShadows(canvas, scale, lit, place);
    }
    if (game.GetStatus() == Status::Lost)
        canvas.Sprite("burst", place, scale.Side() * 2);
    if (game.IsVisible(game.GetDragon().At()))
        DrawDragon(canvas, scale, scene);
    DrawFigure(canvas, "labyrinth/hero", StrideOf(player), player.Facing(), place, scale.Side() * kHeroSize,
               {scene.palette["cloak"]});
    if (scene.isWaiting)
    {
        PointOut(canvas, _("You"), place, scale.Side());
        PointOut(canvas, _("The exit is up here"), scale.Centre(game.GetLabyrinth().Exit()), 0,
                 {255, 220, 130});
    }
}

#include "forms/games/maze/maze_painter.h"

#include "forms/drawing/board_painting.h"
#include "forms/drawing/pointing_out.h"
#include "forms/games/maze/part_painting.h"
#include "games/maze/maze_game.h"
#include "games/maze/maze_type.h"

namespace maze
{
namespace
{
/// A larger maze would scroll too slowly with its paving.
constexpr int kMostPavedCells = 2500;

void DrawAreas(Canvas& canvas, const Maze& maze, const wxColour& background)
{
    const double cell = ToUnits(maze.CellSize());
    const wxColour blue(40, 110, 220);
    const wxColour green(30, 170, 90);

    canvas.SetPen(blue, cell * 0.035);
    canvas.SetFill(Mixed(background, blue, 0.22));
    canvas.Box(ToUnits(maze.StartArea().topLeft), ToUnits(maze.StartArea().bottomRight), cell * 0.14);
    canvas.Text("S", ToUnits(maze.Centre(maze.Start())), cell * 0.34, blue);

    canvas.NoPen();
    canvas.SetFill(Mixed(background, green, 0.55));
    for (const Cell goal : maze.Goals())
        canvas.Box(ToUnits(maze.GoalArea(goal).topLeft), ToUnits(maze.GoalArea(goal).bottomRight));
    for (const Cell goal : maze.Goals())
        canvas.Sprite("maze/flag", ToUnits(maze.Centre(goal)), cell * 0.62);
}

/// Red with a white bar, like a no-entry sign.
void DrawRoadblock(Canvas& canvas, const Disc& roadblock)
{
    const Point centre = ToUnits(roadblock.centre);
    const double radius = ToUnits(roadblock.radius);
    canvas.SetPen({120, 10, 20}, radius * 0.16);
    canvas.SetFill(DangerColor());
    canvas.Circle(centre, radius);
    const Point half = Point{0.58, 0.16} * radius;
    canvas.NoPen();
    canvas.SetFill(*wxWHITE);
    canvas.Box(centre - half, centre + half, half.y);
}

void DrawCircle(Canvas& canvas, Point centre, double radius, const Palette& palette)
{
    canvas.SetPen(palette[kBorderColor], std::max(radius * 0.28, 2 * canvas.Dip()));
    canvas.SetFill(palette[kCenterColor]);
    canvas.Circle(centre, radius);
    canvas.NoPen();
    canvas.SetFill(Mixed(palette[kCenterColor], *wxWHITE, 0.7));
    canvas.Circle(centre - Point{0.3, 0.32} * radius, radius * 0.17);
}

struct Stones
{
    wxColour floor;
    wxColour walls;
};

/// Every four shipped mazes are built of other stones, until the player picks the colours.
Stones StonesOf(const Level& level, const Palette& palette)
{
    constexpr std::array<std::array<std::string_view, 2>, 5> stones{
        {{kBackgroundColor.defaultColor, kForegroundColor.defaultColor},
         {"#E6F1D2", "#2F6B3C"},
         {"#F8E0C4", "#7A4A2A"},
         {"#DDEDF7", "#2B5F7A"},
         {"#E6E1EC", "#463C5C"}}};
    const std::vector<Level>& shipped = MazeType().ShippedLevels();
    const auto place =
        static_cast<std::size_t>(std::ranges::find(shipped, level.name, &Level::name) - shipped.begin());
    const auto& [floor, walls] = stones.at(place / 4 % stones.size());
    return {palette.ChosenOr(kBackgroundColor, floor), palette.ChosenOr(kForegroundColor, walls)};
}

/// Flagstones, laid like bricks, in shades of the player's colour.
void DrawPaving(Canvas& canvas, const Maze& maze, const wxColour& background)
{
    const CellScale scale(maze.GetSize());
    const double joint = std::max(canvas.Pixel(), scale.Side() * 0.02);
    const wxColour grout =
        Mixed(background, background.GetLuminance() > 0.3 ? wxColour(70, 45, 10) : *wxWHITE, 0.14);
    canvas.NoPen();
    canvas.SetFill(grout);
    canvas.Box({}, scale.Extent());
    const double stone = scale.Side() / 2;
    for (int row = 0; row < 2 * maze.GetSize().height; ++row)
        for (int column = -(row % 2); column < 2 * maze.GetSize().width; column += 2)
        {
            canvas.SetFill(Mixed(background, grout,
                                 std::array{0.0, 0.0, 0.0, 0.2, 0.4}.at(
                                     static_cast<std::size_t>(Scatter({column + 1, row}, 5)))));
            canvas.Box({std::max(0.0, column * stone + joint), row * stone + joint},
                       {std::min(scale.Extent().x, (column + 2) * stone), (row + 1) * stone});
        }
    for (const Cell cell : maze.GetSize().Cells())
        if (Scatter(cell, 5) == 0)
            DrawOneOf(canvas, scale, cell, "maze/floor", 6, 0.8);
}

/// A cell with four walls would look like floor that one has missed the way to.
void DrawBlocks(Canvas& canvas, const Maze& maze, const wxColour& foreground)
{
    const CellScale scale(maze.GetSize());
    canvas.NoPen();
    for (const Cell cell : maze.GetSize().Cells())
    {
        if (cell == maze.Start() || maze.IsGoal(cell) ||
            !std::ranges::all_of(kDirections, [&](Direction side) { return maze.HasWall(cell, side); }))
            continue;
        canvas.SetFill(foreground);
        canvas.Box(scale.Corner(cell), scale.Corner({cell.x + 1, cell.y + 1}));
        for (const Cell stone : Size{2, 3}.Cells())  // the walls between the cells look like mortar
        {
            const double seam = stone.y % 2 == 0 ? 0.58 : 0.38;
            const Point topLeft{stone.x == 0 ? 0.05 : seam + 0.05, 0.05 + stone.y * 0.317};
            canvas.SetFill(Mixed(foreground, *wxWHITE,
                                 0.08 + 0.04 * Scatter({2 * cell.x + stone.x, 3 * cell.y + stone.y}, 3)));
            canvas.Box(scale.Corner(cell) + topLeft * scale.Side(),
                       scale.Corner(cell) +
                           Point{stone.x == 0 ? seam : 0.95, topLeft.y + 0.267} * scale.Side());
        }
    }
}

/// The walls stand on the floor, and the light comes from the top left.
void DrawCourtyard(Canvas& canvas, const Level& level, const Maze& maze, const Palette& palette)
{
    const auto [background, walls] = StonesOf(level, palette);
    if (maze.GetSize().Area() > kMostPavedCells)
        DrawFloor(canvas, maze, palette);
    else
    {
        DrawPaving(canvas, maze, background);
        DrawAreas(canvas, maze, background);
        const Point shadow = Point{0.045, 0.065} * ToUnits(maze.CellSize());
        const Point extent = CellScale(maze.GetSize()).Extent();
        canvas.SetPen(Mixed(background, *wxBLACK, 0.24), ToUnits(maze.WallWidth()));
        for (const auto& [from, to] : maze.Walls())
        {
            const Point end = ToUnits(to) + shadow;
            if (const Point start = ToUnits(from) + shadow; start.x < extent.x && start.y < extent.y)
                canvas.Line(start, {std::min(end.x, extent.x), std::min(end.y, extent.y)});
        }
    }
    DrawBlocks(canvas, maze, walls);
    DrawMaze(canvas, maze, walls);
}
}

void DrawMaze(Canvas& canvas, const Maze& maze, const wxColour& foreground)
{
    canvas.SetPen(foreground, ToUnits(maze.WallWidth()));
    for (const Wall& wall : maze.Walls())
        canvas.Line(ToUnits(wall.from), ToUnits(wall.to));
}

void DrawFloor(Canvas& canvas, const Maze& maze, const Palette& palette)
{
    canvas.NoPen();
    canvas.SetFill(palette[kBackgroundColor]);
    canvas.Box({}, CellScale(maze.GetSize()).Extent());
    DrawAreas(canvas, maze, palette[kBackgroundColor]);
}

void DrawRoute(Canvas& canvas, const Maze& maze, const wxColour& color)
{
    std::vector<Point> points;
    for (const Cell cell : maze.RouteFrom(maze.Start()))
        points.push_back(ToUnits(maze.Centre(cell)));
    canvas.SetPen(color, ToUnits(maze.Length(160)));
    canvas.Lines(points);
}

Size MazePainter::CellsOf(const Level& level) const
{
    return MazeType().CellsOf(level);
}

void MazePainter::DrawGround(Canvas& canvas, const Level& level, const Palette& palette) const
{
    DrawCourtyard(canvas, level, Maze(level), palette);
}

void MazePainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const Maze maze(level);
    DrawCircle(canvas, ToUnits(maze.Centre(maze.Start())), ToUnits(maze.Length(kCircleRadius)), palette);
    const Movers movers(level, maze);
    DrawMoversLines(canvas, maze, movers, StonesOf(level, palette).floor);
    DrawLoot(canvas, maze, Loot(level, maze), {});
    DrawMovers(canvas, maze, movers, std::nullopt);
}

void MazePainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<MazeGame>();
    if (scene.isVeiled)
        return DrawFloor(canvas, game.GetMaze(), scene.palette);
    DrawCourtyard(canvas, game.CurrentLevel(), game.GetMaze(), scene.palette);
    DrawMoversLines(canvas, game.GetMaze(), game.GetMovers(),
                    StonesOf(game.CurrentLevel(), scene.palette).floor);
    if (game.GetMovers().IsEmpty())
        for (const Disc& roadblock : game.Roadblocks())
            DrawRoadblock(canvas, roadblock);
}

void MazePainter::DrawPieces(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<MazeGame>();
    const Point centre = ToUnits(game.Circle().centre);
    const double radius = ToUnits(game.Circle().radius);
    if (!scene.isVeiled)
    {
        DrawLoot(canvas, game.GetMaze(), game.GetLoot(), game.Taken());
        DrawMovers(canvas, game.GetMaze(), game.GetMovers(), game.Ticks());
    }
    DrawCircle(canvas, centre, radius, scene.palette);
    if (scene.isWaiting)
        DrawRing(canvas, centre, radius * 1.5);
    if (const auto& contact = game.GetContact())
    {
        canvas.SetPen(DangerColor(), radius * 0.22);
        canvas.SetFill(wxTransparentColour);
        canvas.Circle(ToUnits(contact->point), radius * 2.6);
        canvas.Sprite("maze/crack", centre, radius * 2);
    }
}
}

#include "forms/games/maze/maze_painter.h"

#include "forms/drawing/pointing_out.h"
#include "games/maze/maze_game.h"
#include "games/maze/maze_type.h"

namespace maze
{
namespace
{
wxColour DangerColor()
{
    return {224, 36, 48};
}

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
}

/// Faint lines where gates shut and patrols go.
void DrawMoversLines(Canvas& canvas, const Maze& maze, const Movers& movers, const wxColour& background)
{
    canvas.SetPen(Mixed(background, DangerColor(), 0.16), ToUnits(maze.Length(140)));
    for (const Wall& track : movers.Tracks())
        canvas.Line(ToUnits(track.from), ToUnits(track.to));
    canvas.SetPen(Mixed(background, DangerColor(), 0.35), ToUnits(maze.Length(40)));
    for (const Wall& gateway : movers.Gateways())
        canvas.Line(ToUnits(gateway.from), ToUnits(gateway.to));
}

/// With no tick, as on paper and in the editor, every gate is shut.
void DrawMovers(Canvas& canvas, const Maze& maze, const Movers& movers, std::optional<std::int64_t> tick)
{
    canvas.SetPen(DangerColor(), ToUnits(maze.WallWidth()));
    for (const Wall& gate : tick ? movers.GatesAt(*tick) : movers.Gateways())
        canvas.Line(ToUnits(gate.from), ToUnits(gate.to));
    const std::vector<Wall> tracks = movers.Tracks();
    for (std::size_t index = 0; const Disc& patrol : movers.PatrolsAt(tick.value_or(0)))
    {
        const Wall& track = tracks[index++];
        canvas.Sprite("maze/patrol", ToUnits(patrol.centre), 2 * ToUnits(patrol.radius),
                      {.degrees = track.from.y == track.to.y ? 0 : 90});
    }
}

void DrawField(Canvas& canvas, const Maze& maze, const Palette& palette)
{
    DrawFloor(canvas, maze, palette);
    DrawMaze(canvas, maze, palette[kForegroundColor]);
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
    DrawField(canvas, Maze(level), palette);
}

void MazePainter::DrawMarkers(Canvas& canvas, const Level& level, const Palette& palette) const
{
    const Maze maze(level);
    DrawCircle(canvas, ToUnits(maze.Centre(maze.Start())), ToUnits(maze.Length(kCircleRadius)), palette);
    const Movers movers(level, maze);
    DrawMoversLines(canvas, maze, movers, palette[kBackgroundColor]);
    DrawMovers(canvas, maze, movers, std::nullopt);
}

void MazePainter::DrawBackdrop(Canvas& canvas, const Scene& scene) const
{
    const auto& game = scene.game.As<MazeGame>();
    if (scene.isVeiled)
        return DrawFloor(canvas, game.GetMaze(), scene.palette);
    DrawField(canvas, game.GetMaze(), scene.palette);
    DrawMoversLines(canvas, game.GetMaze(), game.GetMovers(), scene.palette[kBackgroundColor]);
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
        DrawMovers(canvas, game.GetMaze(), game.GetMovers(), game.Ticks());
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

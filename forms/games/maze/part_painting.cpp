#include "forms/games/maze/part_painting.h"

namespace maze
{
wxColour DangerColor()
{
    return {224, 36, 48};
}

void DrawMoversLines(Canvas& canvas, const Maze& maze, const Movers& movers, const wxColour& background)
{
    canvas.SetPen(Mixed(background, DangerColor(), 0.25), ToUnits(maze.Length(25)));
    canvas.SetFill(wxTransparentColour);
    for (const auto& [from, to] : movers.SailsAt(0))
        canvas.Circle(ToUnits(Along(from, to, 1, 2)), ToUnits(to.x - from.x + maze.WallWidth()) / 2);
    canvas.SetPen(Mixed(background, DangerColor(), 0.22), ToUnits(maze.Length(140)));
    for (const Wall& track : movers.Tracks())
        canvas.Line(ToUnits(track.from), ToUnits(track.to));
    canvas.SetPen(Mixed(background, DangerColor(), 0.42), ToUnits(maze.Length(60)));
    for (const Wall& gateway : movers.Gateways())
        canvas.Line(ToUnits(gateway.from), ToUnits(gateway.to));
}

void DrawMovers(Canvas& canvas, const Maze& maze, const Movers& movers, std::optional<std::int64_t> tick)
{
    canvas.SetPen(DangerColor(), ToUnits(maze.WallWidth()));
    for (const Wall& gate : tick ? movers.GatesAt(*tick) : movers.Gateways())
        canvas.Line(ToUnits(gate.from), ToUnits(gate.to));
    for (const auto& [from, to] : movers.SailsAt(tick.value_or(0)))
    {
        canvas.SetPen(DangerColor(), ToUnits(maze.WallWidth()));
        canvas.Line(ToUnits(from), ToUnits(to));
        canvas.SetPen({120, 10, 20}, ToUnits(maze.Length(30)));
        canvas.SetFill(*wxWHITE);
        canvas.Circle(ToUnits(Along(from, to, 1, 2)), ToUnits(maze.Length(80)));
    }
    const std::vector<Wall> tracks = movers.Tracks();
    for (std::size_t index = 0; const Disc& patrol : movers.PatrolsAt(tick.value_or(0)))
    {
        const Wall& track = tracks[index++];
        canvas.Sprite("maze/patrol", ToUnits(patrol.centre), 2 * ToUnits(patrol.radius),
                      {.degrees = track.from.y == track.to.y ? 0 : 90});
    }
}

void DrawLoot(Canvas& canvas, const Maze& maze, const Loot& loot, Loot::Taken taken, double smallest)
{
    const double cell = ToUnits(maze.CellSize());
    const std::array<wxColour, 3> colors{{{222, 160, 20}, {20, 160, 165}, {140, 90, 210}}};
    for (const Loot::Door& door : loot.ShutDoors(taken))
    {
        canvas.SetPen(colors.at(door.key), ToUnits(maze.WallWidth()));
        canvas.Line(ToUnits(door.line.from), ToUnits(door.line.to));
        canvas.Sprite("maze/lock_" + std::to_string(door.key), ToUnits(maze.Centre(door.cell)), cell * 0.5);
    }
    for (std::size_t index = 0; const Loot::Item& item : loot.Items())
        if (!taken[index++])
            canvas.Sprite(item.key ? "maze/key_" + std::to_string(*item.key) : "maze/gem",
                          ToUnits(maze.Centre(item.cell)),
                          std::max(smallest, cell * (item.key ? 0.62 : 0.5)));
}
}

#include "games/maze/sweep.h"

#include <cmath>

namespace maze
{
namespace
{
/// The obstacle nearest to a point. Walls and roadblocks are both a core with a thickness around it.
struct Nearest
{
    std::int64_t gap = 0;  ///< From the point to its surface.
    FinePoint core;
    Obstacle obstacle = Obstacle::Wall;
};

FinePoint Clamped(FinePoint point, FinePoint low, FinePoint high)
{
    return {std::clamp(point.x, low.x, high.x), std::clamp(point.y, low.y, high.y)};
}

/// Visits the cell of a point and those around it, which hold everything within a cell's length.
template <class Visit>
void AroundPoint(const Maze& maze, FinePoint point, Visit visit)
{
    const Cell middle = maze.CellAt(point);
    for (int y = middle.y - 1; y <= middle.y + 1; ++y)
        for (int x = middle.x - 1; x <= middle.x + 1; ++x)
            if (maze.GetSize().Contains({x, y}))
                visit(Cell{x, y});
}

Nearest NearestObstacle(const Maze& maze, const Obstacles& obstacles, FinePoint point)
{
    Nearest nearest{.gap = maze.Length(900)};
    const auto consider = [&](FinePoint core, int thickness, Obstacle obstacle) {
        if (std::max(std::abs(core.x - point.x), std::abs(core.y - point.y)) - thickness >= nearest.gap)
            return;
        const std::int64_t gap = Distance(point, core) - thickness;
        if (gap < nearest.gap)
            nearest = {gap, core, obstacle};
    };
    AroundPoint(maze, point, [&](Cell cell) {
        for (const Direction side : kDirections)
            if (maze.HasWall(cell, side))
            {
                const Wall wall = maze.Side(cell, side);
                consider(Clamped(point, wall.from, wall.to), maze.WallWidth() / 2,
                         maze.GetSize().Contains(cell + side) ? Obstacle::Wall : Obstacle::Boundary);
            }
    });
    for (const Disc& roadblock : obstacles.roadblocks)
        consider(roadblock.centre, roadblock.radius, Obstacle::Roadblock);
    for (const Wall& gate : obstacles.gates)
        consider(Clamped(point, gate.from, gate.to), maze.WallWidth() / 2, Obstacle::Gate);
    for (const Wall& sail : obstacles.sails)
        consider(NearestOn(sail, point), maze.WallWidth() / 2, Obstacle::Sail);
    for (const Wall& door : obstacles.doors)
        consider(Clamped(point, door.from, door.to), maze.WallWidth() / 2, Obstacle::Door);
    return nearest;
}

std::int64_t GapToGoal(const Maze& maze, FinePoint point)
{
    std::int64_t gap = maze.Length(500);
    AroundPoint(maze, point, [&](Cell cell) {
        if (!maze.IsGoal(cell))
            return;
        const Area area = maze.GoalArea(cell);
        gap = std::min(gap, Distance(point, Clamped(point, area.topLeft, area.bottomRight)));
    });
    return gap;
}
}

std::int64_t Distance(FinePoint a, FinePoint b)
{
    const std::int64_t dx = a.x - b.x;
    const std::int64_t dy = a.y - b.y;
    // The square is below 2^52, where IEEE 754 makes this exact on every machine.
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(dx * dx + dy * dy)));
}

FinePoint Along(FinePoint from, FinePoint to, std::int64_t part, std::int64_t whole)
{
    if (part >= whole)
        return to;
    return {from.x + static_cast<int>((to.x - from.x) * part / whole),
            from.y + static_cast<int>((to.y - from.y) * part / whole)};
}

FinePoint NearestOn(const Wall& line, FinePoint point)
{
    const std::int64_t length = Distance(line.from, line.to);
    const std::int64_t product = std::int64_t{point.x - line.from.x} * (line.to.x - line.from.x) +
                                 std::int64_t{point.y - line.from.y} * (line.to.y - line.from.y);
    return length == 0 || product <= 0 ? line.from : Along(line.from, line.to, product / length, length);
}

FinePoint Moved(FinePoint point, Direction direction, int distance)
{
    return {point.x + Offset(direction).x * distance, point.y + Offset(direction).y * distance};
}

bool Touches(const Maze& maze, const Obstacles& obstacles, Disc circle)
{
    return NearestObstacle(maze, obstacles, circle.centre).gap <= circle.radius;
}

SweepEnd Sweep(const Maze& maze, const Obstacles& obstacles, Disc circle, FinePoint to)
{
    const std::int64_t length = Distance(circle.centre, to);
    const auto centreAt = [&](std::int64_t travelled) { return Along(circle.centre, to, travelled, length); };
    const auto clearanceAt = [&](std::int64_t travelled) {
        const FinePoint centre = centreAt(travelled);
        return std::min(NearestObstacle(maze, obstacles, centre).gap - circle.radius,
                        GapToGoal(maze, centre));
    };

    // Nothing can be touched within the present clearance, so that is a safe stride. The shortest stride
    // keeps a slide along a wall quick; it can miss only a graze under 1/100,000 of a cell deep.
    const std::int64_t shortestStride = maze.Length(4);
    std::int64_t clear = 0;
    std::int64_t travelled = 0;
    for (std::int64_t clearance = clearanceAt(0); clearance > 0; clearance = clearanceAt(travelled))
    {
        if (travelled == length)
            return {.centre = to};
        clear = travelled;
        travelled = std::min(length, travelled + std::max(clearance, shortestStride));
    }
    while (travelled - clear > 1)
    {
        const std::int64_t middle = (clear + travelled) / 2;
        (clearanceAt(middle) > 0 ? clear : travelled) = middle;
    }

    const FinePoint centre = centreAt(travelled);
    const Nearest nearest = NearestObstacle(maze, obstacles, centre);
    if (nearest.gap > circle.radius)
        return {.centre = centre, .reachedGoal = true};
    return {centre, Contact{nearest.obstacle,
                            Along(centre, nearest.core, circle.radius, Distance(centre, nearest.core))}};
}
}

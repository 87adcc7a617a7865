// Swept collision: moving the circle along a line, and finding the first thing that it touches.
#pragma once

#include "games/maze/maze.h"

namespace maze
{
enum class Obstacle
{
    Wall,
    Boundary,
    Roadblock,
    Gate,
    Sail,
    Door
};

/// What stands between the walls at one moment. Gates, sails and doors are as thick as a wall.
struct Obstacles
{
    std::vector<Disc> roadblocks;
    std::vector<Wall> gates;
    std::vector<Wall> sails;  ///< Only these can lie aslant.
    std::vector<Wall> doors;
};

struct Contact
{
    Obstacle obstacle = Obstacle::Wall;
    FinePoint point;  ///< On the obstacle's surface.
};

struct SweepEnd
{
    FinePoint centre;
    std::optional<Contact> contact;
    bool reachedGoal = false;
};

/// Stops at `to`, or earlier where the circle first touches something or its centre enters a goal area.
SweepEnd Sweep(const Maze& maze, const Obstacles& obstacles, Disc circle, FinePoint to);
bool Touches(const Maze& maze, const Obstacles& obstacles, Disc circle);

/// Rounded down.
std::int64_t Distance(FinePoint a, FinePoint b);

/// The point of a line that is nearest to another.
FinePoint NearestOn(const Wall& line, FinePoint point);

/// The point `part / whole` of the way from one point to another.
FinePoint Along(FinePoint from, FinePoint to, std::int64_t part, std::int64_t whole);

FinePoint Moved(FinePoint point, Direction direction, int distance);
}

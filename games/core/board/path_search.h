// Breadth-first search and random spanning trees over a board.
#pragma once

#include "games/core/board/grid.h"
#include "games/core/support/random.h"

inline constexpr int kUnreachable = -1;

/// Steps from the nearest source to every cell. `canStep(from, direction)` is asked only about steps
/// that stay on the board.
template <class CanStep>
Grid<int> Distances(Size size, std::vector<Cell> sources, CanStep canStep)
{
    Grid<int> distances(size, kUnreachable);
    std::vector<Cell> queue = std::move(sources);
    for (const Cell source : queue)
        distances[source] = 0;
    for (std::size_t head = 0; head < queue.size(); ++head)
    {
        const Cell cell = queue[head];
        for (const Direction direction : kDirections)
        {
            const Cell next = cell + direction;
            if (distances.Holds(next, kUnreachable) && canStep(cell, direction))
            {
                distances[next] = distances[cell] + 1;
                queue.push_back(next);
            }
        }
    }
    return distances;
}

/// The same, on a board whose cells are either open or not.
template <class IsOpen>
Grid<int> DistancesOver(Size size, Cell source, IsOpen isOpen)
{
    return Distances(size, {source},
                     [&](Cell from, Direction direction) { return isOpen(from + direction); });
}

/// A shortest path from a cell to the nearest source, both included; empty if there is none.
template <class CanStep>
std::vector<Cell> PathToSource(const Grid<int>& distances, Cell from, CanStep canStep)
{
    if (distances[from] == kUnreachable)
        return {};
    std::vector<Cell> path{from};
    while (distances[path.back()] > 0)
    {
        const Cell cell = path.back();
        path.push_back(cell + *std::ranges::find_if(kDirections, [&](Direction direction) {
                           return distances.Holds(cell + direction, distances[cell] - 1) &&
                                  canStep(cell, direction);
                       }));
    }
    return path;
}

/// Joins the open cells that `root` can reach into a tree, by a random depth-first walk, which
/// makes long winding corridors. Calls `join(from, direction)` for each edge.
template <class Join>
void GrowTree(Grid<bool> open, Cell root, Random& random, Join join)
{
    std::vector<Cell> trail{root};
    open[root] = false;
    while (!trail.empty())
    {
        const Cell cell = trail.back();
        auto directions = kDirections;
        random.Shuffle(directions);
        const auto way =
            std::ranges::find_if(directions, [&](Direction next) { return open.Holds(cell + next, true); });
        if (way == directions.end())
        {
            trail.pop_back();
            continue;
        }
        join(cell, *way);
        open[cell + *way] = false;
        trail.push_back(cell + *way);
    }
}

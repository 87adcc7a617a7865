// Where a round's roadblocks go.
#include "games/maze/movers.h"

namespace maze
{
namespace
{
// In thousandths of a cell. A corridor is 900 wide and a roadblock 200, so one that stands up to 80
// off its wall leaves 620: more than two circles of 300.
constexpr int kRadius = 100;
constexpr int kAgainstWall = 350;
constexpr int kOffWall = 80;
constexpr int kAlongWall = 200;

constexpr int kMostOnRoute = 12;

class Placer
{
public:
    Placer(const Maze& maze, Random& random) : m_maze(maze), m_random(random) {}

    /// Puts one beside a wall of the cell, if it has a wall and there is room.
    void BesideWall(Cell cell)
    {
        std::vector<Direction> sides(kDirections.begin(), kDirections.end());
        std::erase_if(sides, [&](Direction side) { return !m_maze.HasWall(cell, side); });
        const bool crowded = std::ranges::any_of(
            m_placed, [&](const Disc& other) { return KingSteps(m_maze.CellAt(other.centre), cell) <= 1; });
        const bool sealed = sides.size() == kDirections.size();
        if (sides.empty() || sealed || crowded || cell == m_maze.Start() || m_maze.IsGoal(cell))
            return;
        const Direction side = m_random.Pick(sides);
        Add(Moved(m_maze.Centre(cell), Turned(side, 1),
                  m_maze.Length(m_random.Between(-kAlongWall, kAlongWall))),
            side);
    }

    /// Puts one at the side of the opening between two cells, which every route has.
    void InOpening(Cell from, Cell to)
    {
        const Direction ahead = Toward(from, to);
        const FinePoint middle = Moved(m_maze.Centre(from), ahead, m_maze.CellSize() / 2);
        Add(middle, Turned(ahead, m_random.Percent(50) ? 1 : -1));
    }

    const std::vector<Disc>& Placed() const { return m_placed; }

private:
    void Add(FinePoint middle, Direction side)
    {
        const int distance = m_maze.Length(kAgainstWall - m_random.Between(0, kOffWall));
        m_placed.push_back({Moved(middle, side, distance), m_maze.Length(kRadius)});
    }

    const Maze& m_maze;
    Random& m_random;
    std::vector<Disc> m_placed;
};
}

std::vector<Disc> PlaceRoadblocks(const Maze& maze, int cellsApart, Random& random)
{
    const std::vector<Cell> route = maze.RouteFrom(maze.Start());
    const int wanted = std::clamp(static_cast<int>(route.size()) / cellsApart, 1, kMostOnRoute);
    Placer placer(maze, random);
    const auto placeAmong = [&](std::vector<Cell> cells, int total) {
        random.Shuffle(cells);
        for (const Cell cell : cells)
            if (std::ssize(placer.Placed()) < total)
                placer.BesideWall(cell);
    };

    placeAmong(route, wanted);
    if (placer.Placed().empty())
    {
        const std::size_t step = random.Below(route.size() - 1);
        placer.InOpening(route[step], route[step + 1]);
    }
    // As many again stand anywhere, so that the roadblocks do not give the route away.
    placeAmong(maze.GetSize().Cells(), 2 * wanted);
    return placer.Placed();
}
}

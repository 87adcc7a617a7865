// A desert's ground: its rocks, tunnels and edges, the scorpions' tracks, and the rival's nest.
#pragma once

#include "games/core/board/path_search.h"
#include "games/core/board/shuttle.h"
#include "games/core/levels/level.h"

namespace snake
{
inline constexpr char kSand = '.';
inline constexpr char kRock = '#';
inline constexpr char kNest = 'R';
/// Each marks the two mouths of one tunnel.
inline constexpr std::string_view kTunnels = "OU";
/// The first goes across, and the second up and down.
inline constexpr std::string_view kScorpions = "HV";
/// The values of a level's `edges`. The first is the default.
inline constexpr std::array kEdges{Phrase("closed"), Phrase("open")};

bool HasOpenEdges(const Level& level);
/// Rocks and sand alone, as Classic plays it.
Level PlainDesert(Level level);

class Terrain
{
public:
    /// Throws InputError for unknown edges, a second nest, or a tunnel without two mouths.
    explicit Terrain(const Level& level);

    Size GetSize() const { return m_board.GetSize(); }
    /// Rocks, tunnels and sand.
    const Grid<char>& Board() const { return m_board; }
    bool IsRock(Cell cell) const { return m_board.Holds(cell, kRock); }
    std::optional<Cell> OtherMouth(Cell cell) const;
    std::optional<Cell> Nest() const { return m_nest; }
    const std::vector<Shuttle>& Scorpions() const { return m_scorpions; }
    bool IsOnScorpionsTrack(Cell cell) const { return m_isTrack.Holds(cell, true); }

    /// Where a step leads, round an open edge or through a tunnel. It may be a rock, or off the board.
    Cell Next(Cell from, Direction way) const;
    bool IsOpen(Cell cell) const { return m_board.Contains(cell) && !IsRock(cell); }

    /// The steps from a cell to each other. `canEnter(cell, steps)` is asked about open cells.
    template <class CanEnter>
    Grid<int> StepsFrom(Cell start, CanEnter canEnter) const
    {
        Grid<int> steps(GetSize(), kUnreachable);
        steps[start] = 0;
        std::vector<Cell> queue{start};
        for (std::size_t head = 0; head < queue.size(); ++head)
            for (const Direction way : kDirections)
                if (const Cell from = queue[head], next = Next(from, way);
                    IsOpen(next) && steps[next] == kUnreachable && canEnter(next, steps[from] + 1))
                {
                    steps[next] = steps[from] + 1;
                    queue.push_back(next);
                }
        return steps;
    }
    Grid<int> StepsFrom(Cell start) const
    {
        return StepsFrom(start, [](Cell, int) { return true; });
    }

private:
    void AddScorpion(const Level& level, Cell cell, Direction along);

    Grid<char> m_board;
    bool m_hasOpenEdges;
    std::vector<std::array<Cell, 2>> m_tunnels;
    std::optional<Cell> m_nest;
    std::vector<Shuttle> m_scorpions;
    Grid<bool> m_isTrack;
};
}

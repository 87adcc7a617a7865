// What moves in a maze: sliding gates, patrolling roadblocks and windmills. Each place is a function of the
// tick alone.
#pragma once

#include "games/core/support/random.h"
#include "games/maze/sweep.h"

namespace maze
{
class Movers
{
public:
    Movers(const Level& level, const Maze& maze);

    /// Unplayable for a gate that is not in a straight passage, a patrol or windmill with no room, or too
    /// many of them.
    const Verdict& Placing() const { return m_placing; }

    std::size_t Count() const { return m_gates.size() + m_patrols.size() + m_hubs.size(); }
    bool IsEmpty() const { return Count() == 0; }
    /// The ticks after which all is as at first; `limit` if that takes longer.
    std::int64_t Period(std::int64_t limit) const;

    /// A gate slides out of one wall, across the middle of its cell. When it is open, it has no length.
    std::vector<Wall> GatesAt(std::int64_t tick) const;
    std::vector<Disc> PatrolsAt(std::int64_t tick) const;
    /// A windmill's two sails are one bar, which turns clockwise round the post at its cell's bottom right.
    std::vector<Wall> SailsAt(std::int64_t tick) const;
    Obstacles At(std::int64_t tick) const { return {PatrolsAt(tick), GatesAt(tick), SailsAt(tick)}; }
    /// Each gate when it is shut, and each patrol's whole track.
    std::vector<Wall> Gateways() const;
    std::vector<Wall> Tracks() const;

private:
    struct Mover
    {
        Wall line;
        int period = 0;  ///< In ticks, as is the phase.
        int phase = 0;
    };

    void AddGate(const Maze& maze, Cell cell);
    void AddWindmill(const Maze& maze, Cell cell);
    void AddPatrol(const Maze& maze, Cell cell, Direction along);

    std::vector<Mover> m_gates;
    std::vector<Mover> m_patrols;
    std::vector<FinePoint> m_hubs;
    int m_patrolRadius;
    int m_sailLength;
    Verdict m_placing;
};

/// At least one is on the shortest route, and about one more for every `cellsApart` cells of it. Each
/// leaves a gap of two circle diameters, and is clear of the start and goal areas. The maze must be playable.
std::vector<Disc> PlaceRoadblocks(const Maze& maze, int cellsApart, Random& random);
}

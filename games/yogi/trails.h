// The ways that lookouts can walk in a park.
#pragma once

#include "games/core/board/grid.h"

#include <map>
#include <mutex>
#include <optional>

namespace yogi
{
/// It keeps the distances that it has worked out, as the checker asks for the same ones very often.
class Trails
{
public:
    explicit Trails(Grid<bool> walkable) : m_walkable(std::move(walkable)) {}

    /// None if there is no way. The target itself need not be walkable.
    std::optional<int> StepsBetween(Cell from, Cell target) const;
    /// The first step of a shortest way. None if there is no way, or the target cannot be stepped on.
    std::optional<Direction> Toward(Cell from, Cell target) const;

private:
    const Grid<int>& DistancesTo(Cell target) const;

    Grid<bool> m_walkable;
    mutable std::mutex m_mutex;  ///< A game's clones share its park, and may be on other threads.
    mutable std::map<std::size_t, Grid<int>> m_known;
};
}

#include "games/yogi/trails.h"

#include "games/core/board/path_search.h"

namespace yogi
{
namespace
{
constexpr int kMostKnownCells = 4'000'000;
}

const Grid<int>& Trails::DistancesTo(Cell target) const
{
    const Size size = m_walkable.GetSize();
    if (const auto known = m_known.find(size.IndexOf(target)); known != m_known.end())
        return known->second;
    if (std::ssize(m_known) * size.Area() > kMostKnownCells)
        m_known.clear();
    return m_known[size.IndexOf(target)] =
               DistancesOver(size, target, [&](Cell cell) -> bool { return m_walkable[cell]; });
}

std::optional<int> Trails::StepsBetween(Cell from, Cell target) const
{
    const std::lock_guard lock(m_mutex);
    const int steps = DistancesTo(target)[from];
    return steps == kUnreachable ? std::nullopt : std::optional(steps);
}

std::optional<Direction> Trails::Toward(Cell from, Cell target) const
{
    const std::lock_guard lock(m_mutex);
    const Grid<int>& distances = DistancesTo(target);
    const auto leadsThere = [&](Direction way) {
        return distances[from] > 0 && m_walkable.Holds(from + way, true) &&
               distances[from + way] == distances[from] - 1;
    };
    // Of equal ways it takes the most direct, as a person would.
    const Direction best = std::ranges::max(kDirections, {}, [&](Direction way) {
        return std::pair(leadsThere(way), DistanceAlong(from, target, way));
    });
    return leadsThere(best) ? std::optional(best) : std::nullopt;
}
}

#include "games/core/board/walker.h"

#include "games/core/board/path_search.h"

namespace
{
constexpr std::size_t kMostTaps = 2;
}

void Walker::Press(Direction direction)
{
    if (std::ranges::count(m_downBefore, direction) == 0 && m_taps.size() < kMostTaps)
        m_taps.push_back(direction);
    m_down.push_back(direction);
}

void Walker::Tick(const std::function<bool(Cell)>& canEnter)
{
    m_downBefore.swap(m_down);
    m_down.clear();
    m_ticksLeft = std::max(m_ticksLeft - 1, 0);
    if (m_ticksLeft > 0)
        return;

    m_from = m_cell;
    m_wasTapped = !m_taps.empty();
    if (m_wasTapped)
    {
        m_facing = m_taps.front();
        m_taps.erase(m_taps.begin());
    }
    else if (!m_downBefore.empty())
        m_facing = m_downBefore.back();
    else
        return;

    if (canEnter(m_cell + m_facing))
    {
        m_cell = m_cell + m_facing;
        m_ticksLeft = m_stepTicks;
    }
}

void Walker::Place(Cell cell, int restTicks)
{
    *this = Walker(cell, m_stepTicks);
    m_ticksLeft = restTicks;
}

std::optional<Steer> StepAlong(const Walk& walk, const Walker& walker, std::int64_t ticksInLevel)
{
    const auto next = static_cast<std::size_t>(ticksInLevel / walker.StepTicks()) + 1;
    if (ticksInLevel % walker.StepTicks() != 0 || next >= walk.size() || walk[next] == walker.At())
        return std::nullopt;
    return Steer{Toward(walker.At(), walk[next])};
}

std::optional<Steer> WalkToward(Cell from, Cell target, const std::function<bool(Cell)>& canEnter)
{
    const auto gain = [&](Direction way) {
        return canEnter(from + way) ? DistanceAlong(from, target, way) : 0;
    };
    const Direction best = std::ranges::max(kDirections, {}, gain);
    return gain(best) > 0 ? std::optional(Steer{best}) : std::nullopt;
}

std::optional<Steer> WalkRoundTo(Cell from, Cell target, Size size, const std::function<bool(Cell)>& canEnter)
{
    const Grid<int> outward = DistancesOver(size, from, canEnter);
    const Cell goal = std::ranges::min(size.Cells(), {}, [&](Cell cell) {
        return std::tuple(outward[cell] == kUnreachable, Steps(cell, target), outward[cell]);
    });
    if (goal == from)
        return std::nullopt;
    const Grid<int> left = DistancesOver(size, goal, canEnter);
    return Steer{std::ranges::max(kDirections, {}, [&](Direction way) {
        return std::pair(left.Holds(from + way, left[from] - 1), DistanceAlong(from, goal, way));
    })};
}

std::array<Cell, 5> MovesFrom(Cell cell)
{
    return {cell, cell + Direction::Up, cell + Direction::Right, cell + Direction::Down,
            cell + Direction::Left};
}

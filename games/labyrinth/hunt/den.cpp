#include "games/labyrinth/hunt/den.h"

#include "games/core/board/path_search.h"

namespace labyrinth
{
namespace
{
constexpr int kKeyFromLair = 2;
}

Den::Den(const Level& level) : m_map(level), m_board(level.board), m_bones(m_board.Find(kBones))
{
    m_lair = m_board.Find(kLair).empty() ? BestLair() : level.Only(kLair, Message("lair"));
    m_key = m_board.Find(kKey).empty() ? BestKey() : level.Only(kKey, Message("key"));
    m_treasures = m_board.Find(kTreasure).empty() ? BestTreasures() : m_board.Find(kTreasure);
    const Grid<int> range =
        DistancesOver(m_map.GetSize(), m_lair, [&](Cell cell) { return AdmitsDragon(cell); });
    m_haunts = m_map.GetSize().Cells();
    std::erase_if(m_haunts, [&](Cell cell) { return range[cell] == kUnreachable; });
}

/// Far from the start, and further still from the exit, so that most of the way is gone with the dragon
/// awake.
Cell Den::BestLair() const
{
    const Grid<int> fromStart = m_map.StepsFrom(m_map.Start());
    return std::ranges::max(m_map.GetSize().Cells(), {}, [&](Cell cell) {
        return std::pair(m_board[cell] == '.', std::min(3 * fromStart[cell] / 2, m_map.StepsToExit(cell)));
    });
}

Grid<int> Den::StepsPastLair() const
{
    return DistancesOver(m_map.GetSize(), m_map.Start(),
                         [&](Cell cell) { return m_map.IsFloor(cell) && cell != m_lair; });
}

/// Beside the lair, on the side that is away from the exit.
Cell Den::BestKey() const
{
    const Grid<int> fromLair = m_map.StepsFrom(m_lair);
    const Grid<int> fromStart = StepsPastLair();
    return std::ranges::min(m_map.GetSize().Cells(), {}, [&](Cell cell) {
        return std::tuple(fromStart[cell] <= 0 || cell == m_map.Exit(),
                          std::abs(fromLair[cell] - kKeyFromLair), -m_map.StepsToExit(cell));
    });
}

/// Each lies as far as it can from all else that the player has to visit.
std::vector<Cell> Den::BestTreasures() const
{
    const Grid<int> fromStart = StepsPastLair();
    std::vector<Cell> visited{m_map.Start(), m_map.Exit(), m_lair, m_key};
    std::vector<Cell> treasures;
    for (int count = m_map.GetSize().LongerSide() < 15 ? 2 : 3; count > 0; --count)
    {
        const Grid<int> away = Distances(m_map.GetSize(), visited,
                                         [&](Cell from, Direction way) { return m_map.IsFloor(from + way); });
        const auto merit = [&](Cell cell) { return fromStart[cell] > 0 ? away[cell] : 0; };
        if (const Cell farthest = std::ranges::max(m_map.GetSize().Cells(), {}, merit); merit(farthest) > 0)
            treasures.push_back(visited.emplace_back(farthest));
    }
    return treasures;
}

Verdict Den::Check() const
{
    const Grid<int> fromStart = StepsPastLair();
    if (!AdmitsDragon(m_lair))
        return Verdict::Unplayable(Message("the lair must be at least two cells from the start"), m_lair);
    if (fromStart[m_key] == kUnreachable)
        return Verdict::Unplayable(Message("the key cannot be reached past the sleeping dragon"), m_key);
    if (fromStart[m_map.Exit()] == kUnreachable)
        return Verdict::Unplayable(Message("the exit cannot be reached past the sleeping dragon"),
                                   m_map.Exit());
    for (const Cell treasure : m_treasures)
        if (fromStart[treasure] == kUnreachable)
            return Verdict::Unplayable(Message("this treasure cannot be reached past the sleeping dragon"),
                                       treasure);
    return {};
}
}

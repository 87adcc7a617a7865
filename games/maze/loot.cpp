#include "games/maze/loot.h"

namespace maze
{
namespace
{
constexpr std::size_t kMostDoors = 100;
}

Loot::Loot(const Level& level, const Maze& maze)
{
    for (const Cell place : level.board.Cells())
    {
        const Cell cell = CellOfPlace(place);
        const std::size_t key = kKeys.find(level.board[place]);
        const std::size_t door = kDoors.find(level.board[place]);
        const bool isItem = key != std::string_view::npos || level.board[place] == kGem;
        if (!isItem && door == std::string_view::npos)
            continue;
        if (isItem ? m_items.size() == kMostItems : m_doors.size() == kMostDoors)
        {
            m_placing = Verdict::Unplayable(
                Message("a maze may have at most %s keys and gems, and %s doors", kMostItems, kMostDoors),
                cell);
            return;
        }
        if (isItem)
            m_items.push_back({cell, key == std::string_view::npos ? std::nullopt : std::optional(key)});
        else if (const std::optional<Wall> line = maze.Across(cell))
            m_doors.push_back({cell, *line, door});
        else
            m_placing = Verdict::Unplayable(
                Message("the door at %s needs a wall on each of two opposite sides", PlaceText(cell)), cell);
    }
    for (const Door& door : ShutDoors(Taken().set()))
        m_placing =
            Verdict::Unplayable(Message("the door at %s has no key", PlaceText(door.cell)), door.cell);
}

bool Loot::Opens(Taken taken, const Door& door) const
{
    for (std::size_t item = 0; item < m_items.size(); ++item)
        if (taken[item] && m_items[item].key == door.key)
            return true;
    return false;
}

std::vector<Loot::Door> Loot::ShutDoors(Taken taken) const
{
    std::vector<Door> shut = m_doors;
    std::erase_if(shut, [&](const Door& door) { return Opens(taken, door); });
    return shut;
}

bool Loot::IsShut(Cell cell, Taken taken) const
{
    return std::ranges::any_of(m_doors,
                               [&](const Door& door) { return door.cell == cell && !Opens(taken, door); });
}

std::vector<Cell> Loot::GemsLeft(Taken taken) const
{
    std::vector<Cell> gems;
    for (std::size_t item = 0; item < m_items.size(); ++item)
        if (!taken[item] && !m_items[item].key)
            gems.push_back(m_items[item].cell);
    return gems;
}
}

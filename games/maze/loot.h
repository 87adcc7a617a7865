// What can be picked up in a maze, and the doors that its keys open.
#pragma once

#include "games/maze/maze.h"

#include <bitset>

namespace maze
{
class Loot
{
public:
    static constexpr std::size_t kMostItems = 16;
    /// Which of the items have been picked up.
    using Taken = std::bitset<kMostItems>;

    struct Item
    {
        Cell cell;
        std::optional<std::size_t> key;  ///< Its kind. None for a gem.
    };

    struct Door
    {
        Cell cell;
        Wall line;
        std::size_t key = 0;
    };

    Loot(const Level& level, const Maze& maze);

    /// Unplayable for a door that is not in a straight passage or has no key, or for too many things.
    const Verdict& Placing() const { return m_placing; }

    const std::vector<Item>& Items() const { return m_items; }
    bool HasDoors() const { return !m_doors.empty(); }
    std::vector<Door> ShutDoors(Taken taken) const;
    bool IsShut(Cell cell, Taken taken) const;
    std::vector<Cell> GemsLeft(Taken taken) const;

private:
    bool Opens(Taken taken, const Door& door) const;

    std::vector<Item> m_items;
    std::vector<Door> m_doors;
    Verdict m_placing;
};
}

// A labyrinth as the hunt sees it: where the lair, the key, the treasure and the bones are.
#pragma once

#include "games/labyrinth/labyrinth.h"

namespace labyrinth
{
/// The dragon never comes this near to the start, so the player is safe there.
inline constexpr int kWard = 1;

class Den
{
public:
    /// What the level does not place is put where it makes a good hunt. Throws InputError for a second lair
    /// or key.
    explicit Den(const Level& level);

    const Labyrinth& Map() const { return m_map; }
    Cell Lair() const { return m_lair; }
    Cell Key() const { return m_key; }
    const std::vector<Cell>& Treasures() const { return m_treasures; }
    const std::vector<Cell>& Bones() const { return m_bones; }
    bool HasBones(Cell cell) const { return m_board[cell] == kBones; }

    bool AdmitsDragon(Cell cell) const { return m_map.IsFloor(cell) && Steps(cell, m_map.Start()) > kWard; }
    /// The cells that the dragon can get to from its lair.
    const std::vector<Cell>& Haunts() const { return m_haunts; }

    /// Whether all can be fetched, and the exit reached, without stepping on the sleeping dragon.
    Verdict Check() const;

private:
    Cell BestLair() const;
    Cell BestKey() const;
    std::vector<Cell> BestTreasures() const;
    Grid<int> StepsPastLair() const;

    Labyrinth m_map;
    Grid<char> m_board;
    Cell m_lair;
    Cell m_key;
    std::vector<Cell> m_treasures;
    std::vector<Cell> m_bones;
    std::vector<Cell> m_haunts;
};
}

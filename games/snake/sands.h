// A desert with its snakes in it: what is free, and what a step would hit.
#pragma once

#include "games/snake/serpent.h"
#include "games/snake/terrain.h"

#include <memory>

namespace snake
{
/// The snakes' seats.
inline constexpr std::size_t kPlayer = 0;
inline constexpr std::size_t kRival = 1;

class Sands
{
public:
    /// The player's snake starts at the centre. Throws InputError if the desert is unplayable.
    Sands(const Level& level, Random& random);

    const Terrain& GetTerrain() const { return *m_terrain; }
    /// The player's, and then the rival's while that is out.
    const std::vector<Serpent>& Snakes() const { return m_snakes; }
    Serpent& Snake(std::size_t seat) { return m_snakes.at(seat); }
    bool HasRival() const { return m_snakes.size() > kRival; }

    /// Where a rival starts: at the desert's nest, or else in a clear place away from the centre, if there is
    /// one.
    std::optional<Cell> Nest() const { return m_nest; }
    /// Does nothing while a snake is in the way, or the player's head is close.
    void HatchRival();
    /// For a fair race: puts the player's snake opposite the nest, if there is room.
    void StartOppositeNest();
    void RemoveRival() { m_snakes.pop_back(); }

    /// The steps since the snakes were put down, by which the scorpions go.
    std::int64_t Time() const { return m_time; }
    void PassTime() { ++m_time; }

    /// Where that snake's next step that way leads.
    Cell Next(std::size_t seat, Direction way) const
    {
        return m_terrain->Next(m_snakes.at(seat).Head(), way);
    }
    /// What it would hit by moving into that cell.
    std::optional<Crash> CrashAt(Cell cell, std::size_t seat) const;
    /// Whether a scorpion is, or has just been, in the cell that many steps from now.
    bool Stings(Cell cell, int steps) const;
    bool IsCovered(Cell cell) const;
    /// Where food may lie and no snake does.
    std::vector<Cell> FreeFoodCells() const;

private:
    std::shared_ptr<const Terrain> m_terrain;
    std::vector<Cell> m_foodCells;
    std::optional<Cell> m_nest;
    std::vector<Serpent> m_snakes;
    std::int64_t m_time = 0;
};
}

// The world as the rules know it: whole numbers only, so that it plays alike everywhere. A replay holds it.
#pragma once

#include "games/core/board/fine_point.h"
#include "games/core/levels/level.h"

namespace cure
{
/// The map is this many cells along its longer side, and outlines are in hundredths of a cell.
inline constexpr int kMapCells = 200;
inline constexpr int kMapUnitsPerCell = 100;

using Outline = std::vector<Cell>;

/// A point in space, in kilometres from the middle of the Earth.
using Place = std::array<int, 3>;

struct Country
{
    std::string name;
    std::int64_t population = 0;
    bool isEstimated = false;  ///< The map gave no population.
    int wealth = 0;            ///< From 1 to 100: income a head, in thousands of dollars.
    int color = 0;             ///< Differs from each neighbour's.
    Cell centre;               ///< In map units.
    Place place{};             ///< Of the centre.
    std::vector<std::size_t> neighbours;
    std::vector<Outline> outlines;  ///< Without holes: the larger countries are drawn first.

    FinePoint FineCentre() const
    {
        constexpr int finePerMapUnit = 100 * kFinePerUnit / (kMapCells * kMapUnitsPerCell);
        return {centre.x * finePerMapUnit, centre.y * finePerMapUnit};
    }
};

/// In kilometres, in a straight line through the Earth.
std::int64_t DistanceBetween(const Place& a, const Place& b);

/// By how much the stored grid is stretched upward, so that shapes look right at its middle latitude, in
/// radians.
double GridStretchAt(double latitude);

struct World
{
    Size cells;
    std::vector<Country> countries;

    std::int64_t Population() const;

    std::int64_t Distance(std::size_t a, std::size_t b) const
    {
        return DistanceBetween(countries[a].place, countries[b].place);
    }
};

Level WorldLevel(const World& world, std::string name);

/// Throws InputError if the level holds no sound world.
World WorldOf(const Level& level);
}

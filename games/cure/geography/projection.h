// Redraws a stored world for showing. The rules never use it.
#pragma once

#include "games/cure/geography/world.h"

namespace cure
{
/// A world is stored on a plain grid of longitude and latitude, which bloats the north. A map of half the
/// globe or more is shown in the Kavrayskiy VII projection instead, without an empty Antarctica. A smaller
/// one stays as it is.
class MapProjection
{
public:
    explicit MapProjection(const World& stored);

    /// A place that has been left off comes to lie on the map's edge.
    Cell operator()(Cell stored) const;
    World operator()(World stored) const;

private:
    struct Spot
    {
        double x = 0;
        double y = 0;
    };

    double LatitudeAt(int y) const { return m_topLatitude - y * m_latitudePerUnit; }
    Spot Projected(Cell stored) const;
    bool IsLeftOff(const Country& country) const;
    void FitTo(const World& stored);

    // Angles are in radians.
    bool m_isWide = false;
    std::int64_t m_population = 0;
    double m_topLatitude = 0;
    double m_latitudePerUnit = 0;
    double m_longitudePerUnit = 0;
    int m_middle = 0;
    Spot m_topLeft;
    Spot m_bottomRight;
    double m_scale = 1;
    Size m_cells;
};
}

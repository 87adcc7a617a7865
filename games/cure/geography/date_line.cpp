// Maps that lie across 180 degrees, where longitudes jump from one end of the scale to the other.
#include "games/cure/geography/geo_map.h"

#include <algorithm>
#include <cmath>

namespace cure
{
namespace
{
constexpr double kFullCircle = 360;
/// In degrees. A longer edge is taken to go the short way round.
constexpr double kLongestEdge = 300;
/// In degrees: how much narrower a map must become, to be cut somewhere else.
constexpr double kWorthMoving = 30;

std::pair<double, double> WestAndEastOf(const GeoRing& ring)
{
    const auto [west, east] = std::ranges::minmax(ring, {}, &LonLat::lon);
    return {west.lon, east.lon};
}

void Unwrap(GeoRing& ring)
{
    GeoRing whole = ring;
    double shift = 0;
    for (std::size_t end = 1; end < ring.size(); ++end)
    {
        if (const double step = ring[end].lon - ring[end - 1].lon; std::abs(step) > kLongestEdge)
            shift -= std::copysign(kFullCircle, step);
        whole[end].lon += shift;
    }
    // An outline round a pole, or a band round the globe, really is that wide.
    if (const auto [west, east] = WestAndEastOf(whole);
        shift == 0 && west < east && east - west < kFullCircle)
        ring = std::move(whole);
}

/// The middle of the widest stretch of longitudes with no land, if the map is better cut there.
std::optional<double> BetterCut(std::vector<std::pair<double, double>> spans)
{
    std::ranges::sort(spans);
    std::pair<double, double> widest;
    double reached = spans.front().second;
    for (const auto& [west, east] : spans)
    {
        if (west - reached > widest.second - widest.first)
            widest = {reached, west};
        reached = std::max(reached, east);
    }
    const double behind = spans.front().first + kFullCircle - reached;
    if (widest.second - widest.first < std::max(behind, 0.0) + kWorthMoving)
        return std::nullopt;
    return (widest.first + widest.second) / 2;
}
}

void JoinAcrossDateLine(GeoMap& map)
{
    std::vector<GeoRing*> rings;
    std::vector<std::pair<double, double>> spans;
    for (GeoCountry& country : map.countries)
        for (GeoPolygon& polygon : country.polygons)
            for (GeoRing& ring : polygon)
            {
                Unwrap(ring);
                rings.push_back(&ring);
                spans.push_back(WestAndEastOf(ring));
            }

    if (const std::optional<double> cut = BetterCut(std::move(spans)))
        for (GeoRing* ring : rings)
            for (LonLat& point : *ring)
                point.lon += point.lon < *cut ? kFullCircle : 0;
}
}

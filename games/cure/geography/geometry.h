// What Cure works out from the countries' shapes.
#pragma once

#include "games/cure/geography/geo_map.h"

namespace cure
{
/// As on a flat map, the short way round.
double DegreesApart(LonLat a, LonLat b);

/// In square kilometres.
double AreaOf(const GeoPolygon& polygon);

/// The point that lies deepest inside the largest polygon. A centroid can fall outside, as Chile's nearly
/// does.
LonLat CentreOf(const GeoCountry& country);

/// For each country, those that share a border with it. Meeting at one corner is not enough.
std::vector<std::vector<std::size_t>> LandNeighbours(const std::vector<GeoCountry>& countries);

/// Without the points that are within `tolerance` degrees of the line through the rest.
GeoRing Simplified(const GeoRing& ring, double tolerance);
}

// How many people live in the countries of a map that does not say.
#pragma once

#include "games/cure/geography/geo_map.h"

namespace cure
{
struct Census
{
    std::vector<double> people;  ///< For each country of the map.
    std::vector<Message> notes;
};

/// The map's own figure; or that of the shipped world's country of that name; or its density's; or its
/// area's.
Census TakeCensus(const GeoMap& map);
}

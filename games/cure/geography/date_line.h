// Maps that lie across 180 degrees, where longitudes jump from one end of the scale to the other.
#pragma once

#include "games/cure/geography/geo_map.h"

namespace cure
{
/// Makes longitudes run on past 180, so that each outline, and a region as a whole, is in one piece.
/// A map of the whole world is left cut where it is.
void JoinAcrossDateLine(GeoMap& map);
}

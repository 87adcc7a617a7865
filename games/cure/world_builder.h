// Derives Cure's world from a map.
#pragma once

#include "games/cure/geojson.h"
#include "games/cure/world.h"

namespace cure
{
World BuildWorld(const GeoMap& map);

/// Reads a GeoJSON file's text. Throws InputError.
Level ReadMapLevel(std::string_view text);

/// Colours from 0, such that no two neighbours share one. It uses six or fewer for any real map.
std::vector<int> ColorMap(const std::vector<std::vector<std::size_t>>& neighbours);
}

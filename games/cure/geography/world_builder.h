// Derives Cure's world from a map.
#pragma once

#include "games/cure/geography/geo_map.h"
#include "games/cure/geography/world.h"

namespace cure
{
/// `notes` is set to what had to be guessed.
World BuildWorld(const GeoMap& map, std::vector<Message>& notes);

/// Reads a map file's text. The notes become the level's guesses. Throws InputError.
Level ReadMapLevel(std::string_view text);

/// Colours from 0, such that no two neighbours share one. It uses six or fewer for any real map.
std::vector<int> ColorMap(const std::vector<std::vector<std::size_t>>& neighbours);

struct Census
{
    std::vector<double> people;  ///< For each country of the map.
    std::vector<Message> notes;
};

/// The map's own figure; or that of the shipped world's country of that name; or its density's; or its
/// area's.
Census TakeCensus(const GeoMap& map);
}

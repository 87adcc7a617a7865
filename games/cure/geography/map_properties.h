// The names and figures in the properties of a map's features, however the publisher spelled them.
#pragma once

#include "games/core/support/json.h"
#include "games/cure/geography/geo_map.h"

namespace cure
{
/// A name for each feature. If no known property serves, a note says what does.
std::vector<std::string> NamesOf(const Json& features, std::vector<Message>& notes);

/// Sets the population, the density and the GDP that the feature gives. Throws InputError.
void ReadFigures(const Json& feature, GeoCountry& country);
}

// The countries of a GeoJSON or TopoJSON file, as they are published.
#pragma once

#include "games/core/support/json.h"
#include "games/core/support/message.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace cure
{
inline constexpr std::size_t kLargestMapInMiB = 32;
inline constexpr std::size_t kFewestCountries = 10;
inline constexpr std::size_t kMostCountries = 600;
inline constexpr std::int64_t kMostPeople =
    9'000'000'000;  ///< In one country; the model's products then fit 64 bits.

/// In degrees.
struct LonLat
{
    double lon = 0;
    double lat = 0;
};

/// Closed: the last point is the first.
using GeoRing = std::vector<LonLat>;

/// The outline, and then any holes.
using GeoPolygon = std::vector<GeoRing>;

struct GeoCountry
{
    std::string name;
    std::optional<double> population;
    std::optional<double> gdpInMillions;
    std::vector<GeoPolygon> polygons;
    std::optional<double> density;  ///< People a square kilometre.
    std::string code;               ///< The publisher's, if there is one.
};

struct GeoMap
{
    std::string name;
    std::vector<GeoCountry> countries;
    std::vector<Message> notes;  ///< What had to be guessed, for the player to know.
};

/// Features that share a name are one country, unless their codes differ. Those that are not areas are passed
/// over. Throws InputError.
GeoMap ReadGeoMap(std::string_view text);

/// Makes longitudes run on past 180, so that each outline, and a region as a whole, is in one piece.
/// A map of the whole world is left cut where it is.
void JoinAcrossDateLine(GeoMap& map);

/// A name for each feature. If no known property serves, a note says what does.
std::vector<std::string> NamesOf(const Json& features, std::vector<Message>& notes);

/// Sets the code, the population, the density and the GDP that the feature gives. Throws InputError.
void ReadFigures(const Json& feature, GeoCountry& country);
}

// How many people live in the countries of a map that does not say.
#include "games/core/support/resources.h"
#include "games/core/support/text.h"
#include "games/cure/geography/geometry.h"
#include "games/cure/geography/world_builder.h"

#include <algorithm>
#include <cmath>
#include <map>

namespace cure
{
namespace
{
constexpr double kPeoplePerKm2 = 55;  // the world's average

double LandOf(const GeoCountry& country)
{
    double area = 0;
    for (const GeoPolygon& polygon : country.polygons)
        area += AreaOf(polygon);
    return area;
}

/// About as large, and in about the same place, however coarsely either is drawn.
bool IsSameLand(const GeoCountry& region, const GeoCountry& country)
{
    constexpr double kmPerDegree = 111;
    const double area = LandOf(country);
    return LandOf(region) > area / 3 && LandOf(region) < 3 * area &&
           kmPerDegree * DegreesApart(CentreOf(region), CentreOf(country)) < std::sqrt(area);
}

/// The shipped world's figures, by the index of the map's countries that share their names.
std::map<std::size_t, double> KnownPopulations(const GeoMap& map)
{
    static const GeoMap earth = ReadGeoMap(ResourceAt("levels/cure/world.geojson"));
    std::map<std::string, const GeoCountry*> byName;
    for (const GeoCountry& country : earth.countries)
        byName[Lowercase(country.name)] = &country;

    std::map<std::size_t, double> known;
    for (std::size_t index = 0; index < map.countries.size(); ++index)
        if (const auto same = byName.find(Lowercase(map.countries[index].name)); same != byName.end())
            known[index] = same->second->population.value_or(1);

    // Among regions, a match may be a namesake, as Georgia is in the United States and Niger in Nigeria.
    if (2 * known.size() < map.countries.size())
        std::erase_if(known, [&](const auto& entry) {
            const GeoCountry& region = map.countries[entry.first];
            return !IsSameLand(region, *byName.at(Lowercase(region.name)));
        });
    return known;
}
}

Census TakeCensus(const GeoMap& map)
{
    const bool isComplete = std::ranges::all_of(
        map.countries, [](const GeoCountry& each) { return each.population.has_value(); });
    const std::map<std::size_t, double> known =
        isComplete ? std::map<std::size_t, double>() : KnownPopulations(map);

    Census census;
    int byName = 0;
    int byDensity = 0;
    int byArea = 0;
    for (const GeoCountry& country : map.countries)
    {
        if (country.population)
            census.people.push_back(*country.population);
        else if (const auto figure = known.find(census.people.size()); figure != known.end())
        {
            census.people.push_back(figure->second);
            ++byName;
        }
        else
        {
            census.people.push_back(LandOf(country) * country.density.value_or(kPeoplePerKm2));
            ++(country.density ? byDensity : byArea);
        }
    }
    const auto note = [&](int countries, Plural text) {
        if (countries > 0)
            census.notes.emplace_back(text, countries);
    };
    note(byArea, Plural("the map gives no population for %s country; it is estimated from its area",
                        "the map gives no population for %s countries; it is estimated from their area"));
    note(byName,
         Plural("the map gives no population for %s country; it is taken from the shipped world, by name",
                "the map gives no population for %s countries; it is taken from the shipped world, by name"));
    note(byDensity,
         Plural("the map gives no population for %s country; it is worked out from its density",
                "the map gives no population for %s countries; it is worked out from their density"));
    return census;
}
}

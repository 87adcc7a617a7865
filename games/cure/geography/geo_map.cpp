#include "games/cure/geography/geo_map.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"
#include "games/cure/geography/map_features.h"

namespace cure
{
namespace
{
GeoCountry ReadFeature(MapFeatures& features, std::size_t index, const std::string& name)
{
    const Json& feature = features.All()[index];
    const auto errorOf = [&](const Message& cause) {
        return InputError(Message("feature %s, %s: %s", index + 1, Quoted(name), cause));
    };
    GeoCountry country{name};
    try
    {
        ReadFigures(feature, country);
        country.polygons = features.PolygonsOf(feature);
    }
    catch (const InputError& error)
    {
        throw errorOf(error.Cause());
    }
    catch (const Json::exception&)
    {
        throw errorOf(Message("the geometry has no type, or no coordinates"));
    }
    return country;
}

/// Several regions may have one name, as counties do. But parts that repeat one population may be numbered.
bool IsPartOf(const GeoCountry& part, const GeoCountry& country)
{
    return part.name == country.name &&
           (part.code.empty() || country.code.empty() || part.code == country.code ||
            (part.population && part.population == country.population));
}

/// The player and the commands know a country by its name alone.
void TellNamesakesApart(std::vector<GeoCountry>& countries)
{
    std::map<std::string, int> counts;
    for (const GeoCountry& country : countries)
        ++counts[country.name];
    for (GeoCountry& country : countries)
        if (counts[country.name] > 1)
            country.name += " (" + country.code + ")";
}

/// The parts of a country either each repeat its figures, or each have their share.
void Merge(GeoCountry& country, GeoCountry part)
{
    for (const auto figure : {&GeoCountry::population, &GeoCountry::gdpInMillions})
        if (part.*figure && part.*figure != country.*figure)
            country.*figure = (country.*figure).value_or(0) + (part.*figure).value_or(0);
    std::ranges::move(part.polygons, std::back_inserter(country.polygons));
}
}

GeoMap ReadGeoMap(std::string_view text)
{
    const Json json = ParseJson(text);
    MapFeatures features(json);
    GeoMap map{json.contains("name") && json["name"].is_string() ? json["name"].get<std::string>() : ""};
    const std::vector<std::string> names = NamesOf(features.All(), map.notes);
    for (std::size_t index = 0; index < names.size(); ++index)
    {
        GeoCountry country = ReadFeature(features, index, names[index]);
        if (country.polygons.empty())
            continue;
        if (const auto same =
                std::ranges::find_if(map.countries, std::bind_front(IsPartOf, std::cref(country)));
            same != map.countries.end())
            Merge(*same, std::move(country));
        else if (map.countries.size() < kMostCountries)
            map.countries.push_back(std::move(country));
        else
            throw InputError(Message("the map has more than the limit of %s countries", kMostCountries));
    }
    if (map.countries.size() < kFewestCountries)
        throw InputError(
            Message("the map needs at least 10 countries with an area, and has %s", map.countries.size()));
    TellNamesakesApart(map.countries);
    JoinAcrossDateLine(map);
    return map;
}
}

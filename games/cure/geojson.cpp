#include "games/cure/geojson.h"

#include "games/core/support/input_error.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

#include <cmath>

namespace cure
{
namespace
{
constexpr std::size_t kFewestCountries = 10;

/// The first of these properties that has a value, in any letter case.
const Json* Property(const Json& feature, std::initializer_list<std::string_view> spellings)
{
    const auto properties = feature.find("properties");
    if (properties == feature.end() || !properties->is_object())
        return nullptr;
    for (const std::string_view spelling : spellings)
        for (const auto& property : properties->items())
        {
            const Json& value = property.value();
            if (Lowercase(Trim(property.key())) == spelling &&
                (value.is_number() || (value.is_string() && !Trim(value.get<std::string>()).empty())))
                return &value;
        }
    return nullptr;
}

/// Takes "1,234,567", "1 234 567" and "1.234.567" as well as plain numbers.
std::optional<double> NumberIn(const Json& value)
{
    if (value.is_number())
        return value.get<double>();
    std::string text = ReplaceAll(ReplaceAll(value.get<std::string>(), "\u00A0", " "), "\u202F", " ");
    for (const char separator : std::string_view(", '_."))
    {
        const auto count = std::ranges::count(text, separator);
        const std::size_t first = text.find(separator);
        const bool groupsThousands = count > 0 &&
                                     text.find_first_not_of("0123456789", first + 1) >= first + 4 &&
                                     first + 4 <= text.size();
        if (groupsThousands && (separator != '.' || count > 1))
            std::erase(text, separator);
    }
    return ParseNumber<double>(Trim(text));
}

/// Published maps write 0 or -99 for "unknown".
std::optional<double> Amount(const Json* value, const std::string& what)
{
    if (value == nullptr)
        return std::nullopt;
    const std::optional<double> number = NumberIn(*value);
    if (!number && value->get<std::string>().find_first_of("0123456789") != std::string::npos)
        throw InputError("the " + what + " " + Quoted(value->get<std::string>()) + " is not a plain number");
    return number && std::isfinite(*number) && *number > 0 ? number : std::nullopt;
}

GeoRing ReadRing(const Json& positions)
{
    GeoRing ring;
    for (const Json& position : positions)
    {
        if (!position.is_array() || position.size() < 2 || !position[0].is_number() ||
            !position[1].is_number())
            throw InputError("a position is not a pair of numbers");
        ring.push_back({position[0].get<double>(), position[1].get<double>()});
        if (std::abs(ring.back().lon) > 361 || std::abs(ring.back().lat) > 90.5)
            throw InputError("the position " + JsonText(position).substr(0, 60) +
                             " is not a longitude and a latitude; export the map in WGS 84");
    }
    if (!ring.empty() && (ring.front().lon != ring.back().lon || ring.front().lat != ring.back().lat))
        ring.push_back(ring.front());
    if (ring.size() < 4)
        throw InputError("an outline has fewer than three corners");
    return ring;
}

// NOLINTNEXTLINE(misc-no-recursion): ParseJson limits the depth
void ReadGeometry(const Json& geometry, std::vector<GeoPolygon>& polygons)
{
    const auto addPolygon = [&](const Json& rings) {
        GeoPolygon polygon;
        for (const Json& ring : rings)
            polygon.push_back(ReadRing(ring));
        if (!polygon.empty())
            polygons.push_back(std::move(polygon));
    };
    const std::string type = geometry.is_object() ? Lowercase(geometry.value("type", "")) : "";
    if (type == "polygon")
        addPolygon(geometry.at("coordinates"));
    else if (type == "multipolygon")
        for (const Json& rings : geometry.at("coordinates"))
            addPolygon(rings);
    else if (type == "geometrycollection")
        for (const Json& part : geometry.at("geometries"))
            ReadGeometry(part, polygons);
}

GeoCountry ReadFeature(const Json& feature, std::size_t number)
{
    const Json* name =
        Property(feature, {"name", "admin", "name_en", "name_long", "country", "country_name", "cntry_name",
                           "name_0", "shapename", "sovereignt", "title", "label"});
    GeoCountry country{"Country " + std::to_string(number)};
    if (name != nullptr)
        country.name = Join(SplitWords(name->is_string() ? name->get<std::string>() : JsonText(*name)), " ");
    const std::string where = "feature " + std::to_string(number) + ", " + Quoted(country.name) + ": ";
    try
    {
        country.population =
            Amount(Property(feature, {"pop_est", "population", "pop", "pop_total", "pop_cntry", "pop2020",
                                      "pop2010", "pop2005", "inhabitants"}),
                   "population");
        country.gdpInMillions = Amount(Property(feature, {"gdp_md_est", "gdp_md", "gdp"}), "GDP");
        if (country.population > static_cast<double>(kMostPeople))
            throw InputError("the population is above the limit of 9 billion");
        if (const auto geometry = feature.find("geometry"); geometry != feature.end())
            ReadGeometry(*geometry, country.polygons);
    }
    catch (const InputError& error)
    {
        throw InputError(where + error.what());
    }
    catch (const Json::exception&)
    {
        throw InputError(where + "the geometry has no type, or no coordinates");
    }
    return country;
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

GeoMap ReadGeoJson(std::string_view text)
{
    const Json json = ParseJson(text);
    if (json.contains("arcs"))
        throw InputError("this is TopoJSON; convert it to GeoJSON first");
    if (!json.contains("features") || !json["features"].is_array())
        throw InputError("this is not a GeoJSON FeatureCollection: it has no list of features");

    GeoMap map{json.contains("name") && json["name"].is_string() ? json["name"].get<std::string>() : ""};
    for (std::size_t number = 0; const Json& feature : json["features"])
    {
        GeoCountry country = ReadFeature(feature, ++number);
        if (country.polygons.empty())
            continue;
        if (const auto same = std::ranges::find(map.countries, country.name, &GeoCountry::name);
            same != map.countries.end())
            Merge(*same, std::move(country));
        else if (map.countries.size() < kMostCountries)
            map.countries.push_back(std::move(country));
        else
            throw InputError("the map has more than the limit of " + std::to_string(kMostCountries) +
                             " countries");
    }
    if (map.countries.size() < kFewestCountries)
        throw InputError("the map has " + std::to_string(map.countries.size()) +
                         " countries with an area, and needs at least 10");
    return map;
}
}

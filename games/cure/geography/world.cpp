#include "games/cure/geography/world.h"

#include "games/core/support/json.h"
#include "games/cure/geography/geo_map.h"

#include <cmath>

namespace cure
{
namespace
{
void Require(bool holds)
{
    if (!holds)
        throw InputError(Message("the stored world is damaged"));
}

/// The library would convert a fraction, or a number too large for any integer, without a word.
void RequireWholeNumbers(const Json& json)
{
    for (std::vector<const Json*> values{&json}; !values.empty();)
    {
        const Json& value = *values.back();
        values.pop_back();
        Require(!value.is_number_float());
        if (value.is_structured())
            for (const Json& part : value)
                values.push_back(&part);
    }
}

Cell CellIn(const Json& numbers, std::size_t first, Size cells)
{
    const Cell cell{numbers.at(first).get<int>(), numbers.at(first + 1).get<int>()};
    Require(Size{cells.width * kMapUnitsPerCell + 1, cells.height * kMapUnitsPerCell + 1}.Contains(cell));
    return cell;
}

Country ReadCountry(const Json& json, Size cells, std::size_t count)
{
    Country country{json.at("name"),   json.at("population"), json.at("estimated"),
                    json.at("wealth"), json.at("color"),      CellIn(json.at("centre"), 0, cells),
                    json.at("place"),  json.at("neighbours")};
    Require(country.population >= 1 && country.population <= kMostPeople && country.wealth >= 1 &&
            country.wealth <= 100 && country.color >= 0);
    Require(std::ranges::all_of(country.place, [](int km) { return km > -7000 && km < 7000; }));
    Require(country.neighbours.size() < count &&
            std::ranges::all_of(country.neighbours, [&](std::size_t other) { return other < count; }));
    for (const Json& numbers : json.at("outlines"))
    {
        Outline& outline = country.outlines.emplace_back();
        for (std::size_t first = 0; first < numbers.size(); first += 2)
            outline.push_back(CellIn(numbers, first, cells));
        Require(outline.size() >= 3);
    }
    return country;
}
}

std::int64_t World::Population() const
{
    std::int64_t total = 0;
    for (const Country& country : countries)
        total += country.population;
    return total;
}

double GridStretchAt(double latitude)
{
    return std::clamp(1 / std::cos(latitude), 1.15, 3.0);
}

std::int64_t DistanceBetween(const Place& a, const Place& b)
{
    std::int64_t square = 0;
    for (std::size_t axis = 0; axis < 3; ++axis)
    {
        const std::int64_t apart = a[axis] - b[axis];
        square += apart * apart;
    }
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(square)));  // exact under IEEE 754
}

Level WorldLevel(const World& world, std::string name)
{
    Json countries = Json::array();
    for (const Country& country : world.countries)
    {
        std::vector<std::vector<int>> outlines;
        for (const Outline& outline : country.outlines)
        {
            std::vector<int>& numbers = outlines.emplace_back();
            for (const Cell point : outline)
                numbers.insert(numbers.end(), {point.x, point.y});
        }
        countries.push_back({{"name", country.name},
                             {"population", country.population},
                             {"estimated", country.isEstimated},
                             {"wealth", country.wealth},
                             {"color", country.color},
                             {"centre", country.centre},
                             {"place", country.place},
                             {"neighbours", country.neighbours},
                             {"outlines", outlines}});
    }
    return {.name = std::move(name),
            .data = JsonText(
                {{"width", world.cells.width}, {"height", world.cells.height}, {"countries", countries}})};
}

World WorldOf(const Level& level)
{
    try
    {
        const Json json = ParseJson(level.data);
        RequireWholeNumbers(json);
        const Json& countries = json.at("countries");
        World world{{json.at("width"), json.at("height")}};
        Require(world.cells.width > 0 && world.cells.height > 0 && world.cells.LongerSide() == kMapCells);
        Require(!countries.empty() && countries.size() <= kMostCountries);
        for (const Json& country : countries)
            world.countries.push_back(ReadCountry(country, world.cells, countries.size()));
        return world;
    }
    catch (const Json::exception&)
    {
        throw InputError(Message("the stored world is damaged"));
    }
}
}

#include "games/core/support/resources.h"
#include "games/core/support/text.h"
#include "games/cure/geography/chart.h"
#include "games/cure/geography/projection.h"
#include "games/cure/geography/world_builder.h"
#include "games/cure/model/travel.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace cure;

namespace
{
World Built(const Json& map)
{
    return WorldOf(ReadMapLevel(JsonText(map)));
}

const World& Earth()
{
    static const World earth = WorldOf(FindGame("cure").ShippedLevels().front());
    return earth;
}

std::size_t IndexOf(const World& world, std::string_view name)
{
    return static_cast<std::size_t>(std::ranges::find(world.countries, name, &Country::name) -
                                    world.countries.begin());
}

std::string NeighboursOf(const World& world, std::string_view name)
{
    Lines names;
    for (const std::size_t neighbour : world.countries.at(IndexOf(world, name)).neighbours)
        names.push_back(world.countries[neighbour].name);
    std::ranges::sort(names);
    return Join(names, ", ");
}

std::string RefusalWith(const std::string& pointer, const Json& value)
{
    Json map = SmallMap();
    map[Json::json_pointer(pointer)] = value;
    return ErrorOf([&] { Built(map); });
}
}

BOOST_AUTO_TEST_SUITE(world)

BOOST_AUTO_TEST_CASE(the_real_world_has_its_countries_and_borders)
{
    BOOST_TEST(Earth().countries.size() == 177U);
    BOOST_TEST(NeighboursOf(Earth(), "Chile") == "Argentina, Bolivia, Peru");
    BOOST_TEST(NeighboursOf(Earth(), "Lesotho") == "South Africa");
    BOOST_TEST(NeighboursOf(Earth(), "Fiji").empty());
}

BOOST_AUTO_TEST_CASE(neighbours_differ_in_colour_and_each_centre_is_in_its_own_land)
{
    const Chart chart(Earth());
    for (std::size_t index = 0; const Country& country : Earth().countries)
    {
        BOOST_TEST((CountryAt(Earth(), chart, country.centre) == index++), country.name);
        for (const std::size_t neighbour : country.neighbours)
            BOOST_TEST((country.color < 6 && country.color != Earth().countries[neighbour].color));
    }
    const auto centreOf = [](std::string_view name) {
        return Earth().countries.at(IndexOf(Earth(), name)).centre;
    };
    BOOST_TEST(centreOf("United States of America").y > centreOf("Canada").y);  // not in Alaska
    BOOST_TEST(centreOf("France").y < centreOf("Spain").y);                     // not in Guiana
}

BOOST_AUTO_TEST_CASE(ships_keep_to_the_sea_between_two_coasts_and_trains_to_the_land)
{
    const Chart chart(Earth());
    const auto legs = [&](std::string_view from, std::string_view to, Way way) {
        std::string text;
        for (const Waypoint& waypoint :
             chart.Route(IndexOf(Earth(), from), IndexOf(Earth(), to), way == Way::Cargo))
            if (const char leg = waypoint.isAtSea ? 's' : 'l'; !text.ends_with(leg))
                text += leg;
        return text;
    };
    BOOST_TEST(legs("Bolivia", "Zambia", Way::Cargo) == "lsl");
    BOOST_TEST(legs("Spain", "France", Way::Train) == "l");
    BOOST_TEST(legs("Brazil", "France", Way::Bus).empty());
}

BOOST_AUTO_TEST_CASE(a_border_needs_no_shared_corner_and_a_corner_alone_is_no_border)
{
    Json map = SmallMap();
    map["features"].push_back(SquareCountry("M", 30.0004, 1, 2));
    BOOST_TEST(NeighboursOf(Built(map), "F") == "E, L, M");
}

BOOST_AUTO_TEST_CASE(the_common_spellings_are_read_and_a_missing_population_is_estimated)
{
    Json map = SmallMap();
    map["features"][0]["properties"] = {{"ADMIN", "First"}, {"POPULATION", "1,234,567"}};
    map["features"][1]["properties"] = {{"Name", "Second"}, {"pop", "1.234.567"}};
    map["features"][2]["properties"] = {{"NAME", "Third"}, {"POP_EST", -99}};
    map["features"][3]["properties"] = nullptr;
    map["features"].push_back({{"type", "Feature"}, {"geometry", nullptr}});
    map["features"].push_back(SquareCountry("L", 50, 0, 1));
    const World world = Built(map);
    BOOST_TEST(world.countries.size() == 12U);
    BOOST_TEST((world.countries[0].name == "First" && world.countries[0].population == 1'234'567));
    BOOST_TEST((world.countries[1].name == "Second" && world.countries[1].population == 1'234'567));
    BOOST_TEST((world.countries[2].isEstimated && world.countries[2].population / kMillion == 16));
    BOOST_TEST(world.countries[3].name == "Country 4");
    BOOST_TEST(world.countries[11].population == 10'000'000);
}

BOOST_AUTO_TEST_CASE(a_faulty_map_is_refused_with_the_cause)
{
    BOOST_TEST(
        Contains(RefusalWith("/features", Json::array({SquareCountry("A", 0, 0, 1)})), "needs at least 10"));
    BOOST_TEST(Contains(RefusalWith("/features", 3), "no list of features"));
    BOOST_TEST(Contains(RefusalWith("/features/1/geometry/coordinates/0/1", {500'000, 4'000'000}),
                        "feature 2, \"B\": the position"));
    BOOST_TEST(Contains(RefusalWith("/features/1/geometry/coordinates", 7), "not a pair of numbers"));
    BOOST_TEST(Contains(RefusalWith("/features/1/properties/pop_est", 1e30), "limit of 9 billion"));
    BOOST_TEST(Contains(RefusalWith("/features/1/properties/pop_est", "3 million"), "not a plain number"));
    BOOST_TEST(Contains(ErrorOf([] { ReadMapLevel(std::string(1'000'000, '[')); }), "nested"));
    BOOST_TEST(ErrorOf([] { ReadMapLevel(ResourceAt("levels/cure/world.geojson").substr(0, 5000)); }) ==
               "the file is cut short");
}

BOOST_AUTO_TEST_CASE(a_stored_world_holds_whole_numbers_only)
{
    Json stored = ParseJson(ReadMapLevel(JsonText(SmallMap())).data);
    stored["countries"][0]["wealth"] = 3.89e27;
    BOOST_TEST(ErrorOf([&] { WorldOf({.data = JsonText(stored)}); }) == "the stored world is damaged");
}

BOOST_AUTO_TEST_CASE(mangled_maps_are_read_or_refused_and_never_crash)
{
    Random random(5);
    int read = 0;
    for (int round = 0; round < 300; ++round)
    {
        std::string text = JsonText(SmallMap());
        text[random.Below(text.size())] = random.Pick(std::string_view("0123456789-.e\"[]"));
        read += ErrorOf([&] { const Chart chart(WorldOf(ReadMapLevel(text))); }) == "no error" ? 1 : 0;
    }
    BOOST_TEST((read > 0 && read < 300));
}

BOOST_AUTO_TEST_CASE(the_world_is_shown_without_antarctica_or_a_bloated_north_and_a_small_map_as_it_is)
{
    const World shown = MapProjection(Earth())(Earth());
    const auto widthOf = [](const World& world, std::string_view name) {
        const Outline& outline = world.countries[IndexOf(world, name)].outlines.front();
        const auto [west, east] = std::ranges::minmax(outline, {}, &Cell::x);
        return static_cast<double>(east.x - west.x);
    };
    const auto bloatOf = [&](const World& world) {
        return widthOf(world, "Iceland") / widthOf(world, "Kenya");
    };
    BOOST_TEST(bloatOf(shown) < 0.85 * bloatOf(Earth()));
    BOOST_TEST(shown.countries[IndexOf(shown, "Antarctica")].outlines.empty());
    BOOST_TEST(shown.cells.height < Earth().cells.height);
    const Chart chart(shown);
    for (const char* name : {"Brazil", "Russia", "Australia", "Lesotho"})
        BOOST_TEST(CountryAt(shown, chart, shown.countries[IndexOf(shown, name)].centre).value() ==
                   IndexOf(shown, name));

    const World small = Built(SmallMap());
    BOOST_TEST((MapProjection(small)(small).countries[5].outlines == small.countries[5].outlines));
}

BOOST_AUTO_TEST_SUITE_END()

#include "games/core/support/files.h"
#include "games/core/support/text.h"
#include "games/cure/geography/chart.h"
#include "games/cure/geography/world_builder.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace cure;

namespace
{
Level LevelFrom(const Json& map)
{
    return ReadMapLevel(JsonText(map));
}

std::vector<Country> SampleCountries(const std::string& name)
{
    return WorldOf(ReadMapLevel(ReadFile("tests/samples/" + name + ".geojson", 1))).countries;
}

/// The small map, with the properties that `of` gives for each country's letter.
Json WithProperties(const std::function<Json(const std::string&)>& of)
{
    Json map = SmallMap();
    for (Json& feature : map["features"])
        feature["properties"] = of(feature["properties"]["name"].get<std::string>());
    return map;
}

Json MovedEast(Json map, int degrees)
{
    for (Json& feature : map["features"])
        for (Json& position : feature["geometry"]["coordinates"][0])
            position[0] = position[0].get<int>() + degrees;
    return map;
}

/// Each edge is an arc of its own, stored forward or backward, and with `step`, quantized to that.
Json AsTopology(const Json& map, std::optional<double> step, Random& random)
{
    Json arcs = Json::array();
    Json geometries = Json::array();
    for (const Json& feature : map["features"])
    {
        const Json& ring = feature["geometry"]["coordinates"][0];
        Json indices = Json::array();
        for (std::size_t end = 1; end < ring.size(); ++end)
        {
            const bool isBackward = random.Percent(50);
            auto from = ring[isBackward ? end : end - 1].get<std::array<double, 2>>();
            auto to = ring[isBackward ? end - 1 : end].get<std::array<double, 2>>();
            for (std::size_t axis = 0; step && axis < 2; ++axis)
            {
                to.at(axis) = (to.at(axis) - from.at(axis)) / *step;
                from.at(axis) = (from.at(axis) + 8) / *step;
            }
            const auto index = static_cast<int>(arcs.size());
            indices.push_back(isBackward ? ~index : index);
            arcs.push_back(Json::array({from, to}));
        }
        geometries.push_back(
            {{"type", "Polygon"}, {"arcs", Json::array({indices})}, {"properties", feature["properties"]}});
    }
    Json topology{{"type", "Topology"}, {"arcs", arcs}};
    topology["objects"]["land"]["geometries"] = Json::array({geometries[0]});
    topology["objects"]["countries"]["geometries"] = geometries;
    if (step)
        topology["transform"] = {{"scale", {*step, *step}}, {"translate", {-8, -8}}};
    return topology;
}
}

BOOST_AUTO_TEST_SUITE(geography)

BOOST_AUTO_TEST_CASE(with_no_usable_known_property_the_most_telling_text_names_the_regions)
{
    const Level level = LevelFrom(WithProperties([](const std::string& letter) -> Json {
        return {{"NAME_0", "Treeland"},
                {"GID_1", "TRE.1_" + letter},
                {"HASC_1", "TR." + letter},
                {"NAME_1", "Shire " + letter},
                {"pop", 1}};
    }));
    BOOST_TEST(WorldOf(level).countries.back().name == "Shire L");
    BOOST_TEST(Joined(level.guesses, "; ") == "the countries are named by the property \"NAME_1\"");
    BOOST_TEST(LevelFrom(SmallMap()).guesses.empty());
    BOOST_TEST(Contains(
        LevelFrom(WithProperties([](const std::string&) { return Json(); })).guesses.front().English(),
        "numbered"));
}

BOOST_AUTO_TEST_CASE(a_missing_population_comes_from_the_world_then_from_density_then_from_area)
{
    const Level level = LevelFrom(WithProperties([](const std::string& letter) -> Json {
        const std::map<std::string, std::string> known{{"A", "Greenland"}, {"B", "INDIA"}, {"E", "Peru"},
                                                       {"F", "Chad"},      {"G", "Cuba"},  {"H", "Iran"}};
        if (known.contains(letter))
            return {{"name", known.at(letter)}, {"density", 5}};
        return {{"name", letter}, {"density", letter == "C" ? 550 : 0}};
    }));
    const std::vector<Country> countries = WorldOf(level).countries;
    BOOST_TEST(countries[0].population < 100'000);
    BOOST_TEST(countries[1].population > 1'200'000'000);
    BOOST_TEST((countries[2].population + 100) / countries[3].population == 10);
    BOOST_TEST(level.guesses.size() == 3U);
}

BOOST_AUTO_TEST_CASE(a_state_does_not_take_the_people_of_a_country_with_its_name)
{
    Json states = WithProperties([](const std::string& letter) -> Json {
        return {{"name", letter == "A" ? "Georgia" : letter}};
    });
    for (int west = 0; west < 20; ++west)
        states["features"].insert(states["features"].begin() + 2,
                                  SquareCountry(std::to_string(west), west, 10, 1));
    states["features"].push_back(SquareCountry("Puerto Rico", 18, 17.7, 1, Json::object()));
    const std::vector<Country> countries = WorldOf(LevelFrom(MovedEast(states, -85))).countries;
    BOOST_TEST(countries[0].population == countries[1].population);
    BOOST_TEST((countries.back().population > 3'000'000 && countries.back().population < 4'000'000));

    const std::vector<Country> regions = SampleCountries("map-country-namesake");
    BOOST_TEST(
        (regions.back().name == "Niger" && regions.back().population < 2 * regions.front().population));
}

BOOST_AUTO_TEST_CASE(a_map_across_the_date_line_is_one_block_wherever_the_line_cuts_it)
{
    const World plain = WorldOf(LevelFrom(SmallMap()));
    for (int west = 151; west < 180; ++west)
    {
        Json map = MovedEast(SmallMap(), west);
        for (Json& feature : map["features"])
        {
            Json& ring = feature["geometry"]["coordinates"][0];
            const int last = ring[0][0] >= 180 ? 179 : 180;
            for (Json& position : ring)
                position[0] = position[0].get<int>() - (position[0] > last ? 360 : 0);
        }
        const World world = WorldOf(LevelFrom(map));
        for (std::size_t index = 0; index < plain.countries.size(); ++index)
            BOOST_TEST((world.countries[index].outlines == plain.countries[index].outlines &&
                        world.countries[index].neighbours == plain.countries[index].neighbours),
                       west << ", " << index);
    }
}

BOOST_AUTO_TEST_CASE(on_a_map_round_the_globe_the_two_ends_are_neighbours)
{
    Json map{{"features", Json::array()}};
    for (int west = -180; west < 180; west += 30)
        map["features"].push_back(SquareCountry(std::to_string(west), west, 0, 30));
    BOOST_TEST(WorldOf(LevelFrom(map)).countries.front().neighbours == std::vector<std::size_t>({1, 11}));
}

BOOST_AUTO_TEST_CASE(a_topology_gives_the_same_world_quantized_or_not)
{
    Random random(3);
    for (int round = 0; round < 20; ++round)
    {
        const Json map = MovedEast(SmallMap(), random.Between(-170, 140));
        const auto step = round % 2 == 0 ? std::nullopt : std::optional(1.0 / (1 << random.Below(8)));
        BOOST_TEST(LevelFrom(AsTopology(map, step, random)).ContentKey() == LevelFrom(map).ContentKey());
    }
}

BOOST_AUTO_TEST_CASE(a_faulty_topology_is_refused_with_the_cause)
{
    Random random(4);
    const auto refusalWith = [clean = AsTopology(SmallMap(), 0.5, random)](const std::string& pointer,
                                                                           const Json& value) {
        Json topology = clean;
        topology[Json::json_pointer(pointer)] = value;
        topology["arcs"].push_back(std::vector(5000, std::array{0, 0}));
        return ErrorOf([&] { LevelFrom(topology); });
    };
    const std::string ring = "/objects/countries/geometries/1/arcs/0";
    BOOST_TEST(refusalWith(ring, Json::array({99})) == "feature 2, \"B\": there is no arc \"99\"");
    BOOST_TEST(Contains(refusalWith(ring, std::vector(1000, 48)), "limit of 4 million points"));
    BOOST_TEST(Contains(refusalWith("/objects", 7), "no collection of geometries"));
    BOOST_TEST(Contains(refusalWith("/transform", 7), "needs a scale"));
    BOOST_TEST(Contains(refusalWith("/transform/scale/0", 1e6), "WGS 84"));
}

BOOST_AUTO_TEST_CASE(mangled_topologies_are_read_or_refused)
{
    Random random(5);
    const std::string clean = JsonText(AsTopology(SmallMap(), 0.5, random));
    int refused = 0;
    for (int round = 0; round < 150; ++round)
    {
        std::string text = clean;
        text[random.Below(text.size())] = random.Pick(std::string_view("0123456789-.e\"[]"));
        try
        {
            const Chart chart(WorldOf(ReadMapLevel(text)));
        }
        catch (const InputError&)
        {
            ++refused;
        }
    }
    BOOST_TEST((refused > 0 && refused < 150));
}

BOOST_AUTO_TEST_CASE(regions_that_share_a_name_stay_apart_and_the_parts_of_one_merge)
{
    const std::vector<Country> regions = SampleCountries("map-shared-name");
    BOOST_TEST((regions.size() == 12U && regions.front().name == "Alder (R01)" &&
                regions.back().population == 120'000));

    Json map = SmallMap();
    map["features"].push_back(SquareCountry("Isles", 40, 0, 1, {{"code", "I"}, {"pop", 100}}));
    map["features"].push_back(SquareCountry("Isles", 42, 0, 1, {{"code", "I"}, {"pop", 20}}));
    const Country isles = WorldOf(LevelFrom(map)).countries.at(12);
    BOOST_TEST((isles.name == "Isles" && isles.population == 120));
}

BOOST_AUTO_TEST_CASE(names_may_be_in_the_ids_and_a_population_under_any_year)
{
    BOOST_TEST(SampleCountries("map-names-in-id").back().name == "Larch");
    BOOST_TEST(SampleCountries("map-pop-2014").back().population == 120'000);
    const Json map = WithProperties([](const std::string& letter) -> Json {
        return {{"name", letter}, {"POP1990", 1}, {"2021 Population", 2}, {"pop_year", 2030}, {"pop_65", 3}};
    });
    BOOST_TEST(WorldOf(LevelFrom(map)).Population() == 24);
}

BOOST_AUTO_TEST_CASE(too_few_regions_are_refused_with_their_true_count)
{
    BOOST_TEST(ErrorOf([] { SampleCountries("map-false-count"); }).ends_with("and has 9"));
}

BOOST_AUTO_TEST_SUITE_END()

#include "forms/files/text_files.h"
#include "games/core/support/json.h"
#include "games/cure/geography/geometry.h"
#include "games/cure/geography/world_builder.h"
#include "tools/cli/commands.h"

#include <cmath>
#include <iostream>

using namespace cure;

namespace
{
void PrintMap(const GeoMap& map)
{
    std::vector<Message> notes;
    const World world = BuildWorld(map, notes);
    Json countries = Json::array();
    for (const Country& country : world.countries)
    {
        Json neighbours = Json::array();
        for (const std::size_t neighbour : country.neighbours)
            neighbours.push_back(world.countries[neighbour].name);
        const LonLat centre = CentreOf(map.countries[countries.size()]);
        countries.push_back({{"name", country.name},
                             {"population", country.population},
                             {"population_estimated", country.isEstimated},
                             {"color", country.color},
                             {"center", {std::remainder(centre.lon, 360), centre.lat}},
                             {"neighbors", neighbours}});
    }
    std::cout << JsonText(countries) << '\n';
    for (const Message& note : notes)
        std::cerr << "formcade-cli: " << note.English() << '\n';
}
}

int MapCommand(const std::string& file)
{
    const std::filesystem::path path = PathFromUtf8(file);
    NamingFile(path, [&] { PrintMap(ReadGeoMap(ReadTextFile(path, kLargestMapInMiB))); });
    return 0;
}

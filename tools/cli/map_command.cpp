#include "forms/files/text_files.h"
#include "games/core/support/json.h"
#include "games/cure/geometry.h"
#include "games/cure/world_builder.h"
#include "tools/cli/commands.h"

#include <iostream>

using namespace cure;

namespace
{
void PrintMap(const GeoMap& map)
{
    const World world = BuildWorld(map);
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
                             {"center", {centre.lon, centre.lat}},
                             {"neighbors", neighbours}});
    }
    std::cout << JsonText(countries) << '\n';
    if (const auto estimated = std::ranges::count_if(world.countries, &Country::isEstimated); estimated > 0)
        std::cerr << "formcade-cli: the map gives no population for " << estimated
                  << " countries; it is estimated from their area\n";
}
}

int MapCommand(const std::string& file)
{
    const std::filesystem::path path = PathFromUtf8(file);
    NamingFile(path, [&] { PrintMap(ReadGeoJson(ReadTextFile(path, kLargestMapInMiB))); });
    return 0;
}

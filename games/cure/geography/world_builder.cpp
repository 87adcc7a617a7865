#include "games/cure/geography/world_builder.h"

#include "games/cure/geography/geometry.h"

#include <cmath>
#include <numbers>
#include <numeric>

namespace cure
{
namespace
{
constexpr int kDefaultWealth = 12;
constexpr int kColors = 6;

double Radians(double degrees)
{
    return degrees * std::numbers::pi / 180;
}

/// Lays longitude and latitude on the map's grid, stretched upward so that shapes look right in its middle.
class Projection
{
public:
    explicit Projection(const GeoMap& map)
    {
        LonLat southEast{-1000, 1000};
        for (const GeoCountry& country : map.countries)
            for (const GeoPolygon& polygon : country.polygons)
                for (const LonLat point : polygon.front())
                {
                    m_northWest = {std::min(m_northWest.lon, point.lon),
                                   std::max(m_northWest.lat, point.lat)};
                    southEast = {std::max(southEast.lon, point.lon), std::min(southEast.lat, point.lat)};
                }
        m_stretch = GridStretchAt(Radians((m_northWest.lat + southEast.lat) / 2));
        const double width = southEast.lon - m_northWest.lon;
        const double height = (m_northWest.lat - southEast.lat) * m_stretch;
        if (std::min(width, height) < 1e-6)
            throw InputError(Message("the map's countries have no area"));

        constexpr int margin = 2;  // cells of sea all round
        m_scale = (kMapCells - 2 * margin) * kMapUnitsPerCell / std::max(width, height);
        const auto cellsFor = [&](double degrees) {
            return std::min(kMapCells,
                            static_cast<int>(std::ceil(degrees * m_scale / kMapUnitsPerCell)) + 2 * margin);
        };
        m_cells = {cellsFor(width), cellsFor(height)};
        m_margin = margin * kMapUnitsPerCell;
    }

    Size Cells() const { return m_cells; }
    double DegreesPerUnit() const { return 1 / m_scale; }

    Cell operator()(LonLat point) const
    {
        return {m_margin + static_cast<int>(std::lround((point.lon - m_northWest.lon) * m_scale)),
                m_margin +
                    static_cast<int>(std::lround((m_northWest.lat - point.lat) * m_stretch * m_scale))};
    }

private:
    LonLat m_northWest{1000, -1000};
    double m_stretch = 1;
    double m_scale = 1;
    int m_margin = 0;
    Size m_cells;
};

Place PlaceOf(LonLat point)
{
    constexpr double radius = 6371;
    const auto km = [](double share) { return static_cast<int>(std::lround(radius * share)); };
    const double ring = std::cos(Radians(point.lat));
    return {km(ring * std::cos(Radians(point.lon))), km(ring * std::sin(Radians(point.lon))),
            km(std::sin(Radians(point.lat)))};
}

Country BuildCountry(const GeoCountry& source, double counted, const Projection& project)
{
    const double people = std::clamp(counted, 1.0, static_cast<double>(kMostPeople));
    const LonLat centre = CentreOf(source);
    Country country{.name = source.name,
                    .population = std::llround(people),
                    .isEstimated = !source.population,
                    .wealth =
                        source.gdpInMillions
                            ? static_cast<int>(std::clamp(*source.gdpInMillions * 1000 / people, 1.0, 100.0))
                            : kDefaultWealth,
                    .centre = project(centre),
                    .place = PlaceOf(centre)};
    for (const GeoPolygon& polygon : source.polygons)
    {
        Outline outline;
        for (const LonLat point : Simplified(polygon.front(), 2 * project.DegreesPerUnit()))
            outline.push_back(project(point));
        if (outline.size() >= 4)
            country.outlines.push_back({outline.begin(), outline.end() - 1});
    }
    return country;
}
}

std::vector<int> ColorMap(const std::vector<std::vector<std::size_t>>& neighbours)
{
    // A flat map always has a country with five neighbours or fewer. Those are taken away one by one, and
    // then coloured in the reverse order, when each still has a colour left.
    const std::size_t count = neighbours.size();
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::vector<std::size_t> degrees(count);
    std::ranges::transform(neighbours, degrees.begin(), [](const auto& list) { return list.size(); });
    for (auto last = order.end(); last != order.begin(); --last)
    {
        std::iter_swap(std::ranges::min_element(order.begin(), last, {},
                                                [&](std::size_t country) { return degrees[country]; }),
                       last - 1);
        for (const std::size_t neighbour : neighbours[*(last - 1)])
            --degrees[neighbour];
    }

    std::vector<int> colors(count, -1);
    for (const std::size_t country : order)
        for (int tries = 0; colors[country] < 0; ++tries)
        {
            // Each starts at another of the six, so that the map is not mostly of one colour.
            const int color = tries < kColors ? (static_cast<int>(country) + tries) % kColors : tries;
            if (std::ranges::none_of(neighbours[country],
                                     [&](std::size_t neighbour) { return colors[neighbour] == color; }))
                colors[country] = color;
        }
    return colors;
}

World BuildWorld(const GeoMap& map, std::vector<Message>& notes)
{
    const Census census = TakeCensus(map);
    notes = map.notes;
    notes.insert(notes.end(), census.notes.begin(), census.notes.end());

    const Projection project(map);
    const std::vector<std::vector<std::size_t>> neighbours = LandNeighbours(map.countries);
    const std::vector<int> colors = ColorMap(neighbours);
    World world{project.Cells()};
    for (std::size_t index = 0; index < map.countries.size(); ++index)
    {
        Country& country =
            world.countries.emplace_back(BuildCountry(map.countries[index], census.people[index], project));
        country.neighbours = neighbours[index];
        country.color = colors[index];
    }
    return world;
}

Level ReadMapLevel(std::string_view text)
{
    const GeoMap map = ReadGeoMap(text);
    std::vector<Message> notes;
    Level level = WorldLevel(BuildWorld(map, notes), map.name);
    level.guesses = std::move(notes);
    return level;
}
}

#include "games/cure/geography/geometry.h"

#include "games/core/support/failure.h"

#define BOOST_ALLOW_DEPRECATED_HEADERS  // Boost 1.74 includes some of its own
#include <boost/geometry/algorithms/area.hpp>
#include <boost/geometry/algorithms/distance.hpp>
#include <boost/geometry/algorithms/envelope.hpp>
#include <boost/geometry/algorithms/simplify.hpp>
#include <boost/geometry/algorithms/within.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/register/linestring.hpp>
#include <boost/geometry/geometries/register/point.hpp>
#include <boost/geometry/geometries/ring.hpp>
#include <boost/geometry/geometries/segment.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <map>
#include <numbers>
#include <set>

BOOST_GEOMETRY_REGISTER_POINT_2D(cure::LonLat, double, boost::geometry::cs::cartesian, lon, lat)
BOOST_GEOMETRY_REGISTER_LINESTRING(cure::GeoRing)

namespace cure
{
namespace bg = boost::geometry;

namespace
{
using Box = bg::model::box<LonLat>;
using Segment = bg::model::segment<LonLat>;

/// About 100 m: borders that were drawn or rounded separately still meet.
constexpr double kTouching = 0.001;

double LatitudeScale(double lat)
{
    return std::cos(lat * std::numbers::pi / 180);
}

/// Where the polygon's edges cross a line of latitude. Between the first and second, third and fourth, and so
/// on, is inside.
std::vector<double> Crossings(const GeoPolygon& polygon, double lat)
{
    std::vector<double> crossings;
    for (const GeoRing& ring : polygon)
        for (std::size_t end = 1; end < ring.size(); ++end)
            if (const LonLat a = ring[end - 1], b = ring[end]; (a.lat > lat) != (b.lat > lat))
                crossings.push_back(a.lon + (b.lon - a.lon) * (lat - a.lat) / (b.lat - a.lat));
    std::ranges::sort(crossings);
    return crossings;
}

double Depth(const GeoPolygon& polygon, LonLat point)
{
    double depth = 360;
    for (const GeoRing& ring : polygon)
        depth = std::min(depth, bg::distance(point, ring));
    return depth;
}

struct Edge
{
    Segment segment;
    std::size_t country = 0;
};

std::vector<Edge> EdgesOf(const std::vector<GeoCountry>& countries)
{
    std::vector<Edge> edges;
    for (std::size_t country = 0; country < countries.size(); ++country)
        for (const GeoPolygon& polygon : countries[country].polygons)
            for (const GeoRing& ring : polygon)
                for (std::size_t end = 1; end < ring.size(); ++end)
                {
                    const LonLat from = ring[end - 1];
                    const LonLat to = ring[end];
                    edges.push_back({{from, to}, country});
                    if (std::min(from.lon, to.lon) >=
                        180 - kTouching)  // it may meet one at the map's other end
                        edges.push_back({{{from.lon - 360, from.lat}, {to.lon - 360, to.lat}}, country});
                }
    return edges;
}

Box BoxAround(const Segment& segment)
{
    const auto [west, east] = std::minmax(segment.first.lon, segment.second.lon);
    const auto [south, north] = std::minmax(segment.first.lat, segment.second.lat);
    return {{west - kTouching, south - kTouching}, {east + kTouching, north + kTouching}};
}

/// Where two edges touch: the ends of each that lie on the other, or else the place where they cross.
std::vector<LonLat> Contacts(const Segment& a, const Segment& b)
{
    std::vector<LonLat> contacts;
    for (const auto& [end, other] : {std::pair(a.first, b), {a.second, b}, {b.first, a}, {b.second, a}})
        if (bg::distance(end, other) <= kTouching)
            contacts.push_back(end);

    const auto side = [](const Segment& line, LonLat point) {
        return (line.second.lon - line.first.lon) * (point.lat - line.first.lat) -
               (line.second.lat - line.first.lat) * (point.lon - line.first.lon);
    };
    if (contacts.empty() && side(a, b.first) * side(a, b.second) < 0 &&
        side(b, a.first) * side(b, a.second) < 0)
    {
        const double along = side(b, a.first) / (side(b, a.first) - side(b, a.second));
        contacts.push_back(
            {std::lerp(a.first.lon, a.second.lon, along), std::lerp(a.first.lat, a.second.lat, along)});
    }
    return contacts;
}
}

double DegreesApart(LonLat a, LonLat b)
{
    return std::hypot(std::remainder(a.lon - b.lon, 360), a.lat - b.lat);
}

double AreaOf(const GeoPolygon& polygon)
{
    // The sinusoidal projection keeps areas.
    constexpr double kmPerDegree = 111.2;
    double area = 0;
    for (const GeoRing& ring : polygon)
    {
        bg::model::ring<LonLat> projected;
        for (const LonLat point : ring)
            projected.push_back({(point.lon - ring.front().lon) * LatitudeScale(point.lat), point.lat});
        area +=
            (&ring == polygon.data() ? 1 : -1) * std::abs(bg::area(projected)) * kmPerDegree * kmPerDegree;
    }
    return std::max(area, 0.0);
}

LonLat CentreOf(const GeoCountry& country)
{
    // The candidates are spread along lines of latitude, on the stretches that are inside.
    constexpr int lines = 16;
    const GeoPolygon& mainland = *std::ranges::max_element(country.polygons, {}, AreaOf);
    const auto [south, north] = std::ranges::minmax(mainland.front(), {}, &LonLat::lat);
    LonLat best = mainland.front().front();
    double bestDepth = 0;
    for (int line = 1; line < lines; ++line)
    {
        const double lat = std::lerp(south.lat, north.lat, static_cast<double>(line) / lines);
        const double centrality =
            1 - 0.005 * std::abs(line - lines / 2);  // it breaks ties in a long, even country
        const std::vector<double> crossings = Crossings(mainland, lat);
        std::pair<double, double> widest;
        for (std::size_t end = 1; end < crossings.size(); end += 2)
            if (crossings[end] - crossings[end - 1] > widest.second - widest.first)
                widest = {crossings[end - 1], crossings[end]};
        for (const double along : {0.5, 0.35, 0.65, 0.2, 0.8})
        {
            const LonLat point{std::lerp(widest.first, widest.second, along), lat};
            if (const double depth = widest.first < widest.second ? centrality * Depth(mainland, point) : 0;
                depth > bestDepth)
            {
                best = point;
                bestDepth = depth;
            }
        }
    }
    return best;
}

std::vector<std::vector<std::size_t>> LandNeighbours(const std::vector<GeoCountry>& countries)
{
    const std::vector<Edge> edges = EdgesOf(countries);
    using Entry = std::pair<Box, std::size_t>;
    std::vector<Entry> entries;
    entries.reserve(edges.size());
    for (const Edge& edge : edges)
        entries.emplace_back(BoxAround(edge.segment), entries.size());
    const bg::index::rtree<Entry, bg::index::linear<16>> index(entries);

    // Edges that overlap wholesale would take for ever, and belong to no real map.
    std::size_t budget = 1'000'000 + 60 * edges.size();
    std::map<std::pair<std::size_t, std::size_t>, LonLat> firstContact;
    std::vector<std::set<std::size_t>> neighbours(countries.size());
    for (const auto& [box, edge] : entries)
    {
        std::vector<Entry> near;
        index.query(bg::index::intersects(box), std::back_inserter(near));
        if (near.size() > budget)
            throw InputError(
                Message("the map's outlines lie on top of each other too much to find its borders"));
        budget -= near.size();
        for (const Entry& entry : near)
        {
            const std::size_t a = edges[edge].country;
            const std::size_t b = edges[entry.second].country;
            if (a >= b || neighbours[a].contains(b))
                continue;
            for (const LonLat contact : Contacts(edges[edge].segment, edges[entry.second].segment))
                if (DegreesApart(contact, firstContact.try_emplace({a, b}, contact).first->second) >
                    2 * kTouching)
                {
                    neighbours[a].insert(b);
                    neighbours[b].insert(a);
                }
        }
    }
    std::vector<std::vector<std::size_t>> lists(countries.size());
    std::ranges::transform(neighbours, lists.begin(),
                           [](const auto& set) { return std::vector(set.begin(), set.end()); });
    return lists;
}

GeoRing Simplified(const GeoRing& ring, double tolerance)
{
    GeoRing simple;
    bg::simplify(ring, simple, tolerance);
    return simple;
}
}

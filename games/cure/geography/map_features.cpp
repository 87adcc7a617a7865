#include "games/cure/geography/map_features.h"

#include "games/core/support/failure.h"
#include "games/core/support/text.h"

#include <cmath>

namespace cure
{
namespace
{
/// An arc may be used any number of times, so a small file could describe outlines without end.
constexpr std::size_t kMostJoinedPoints = 4'000'000;

LonLat PairIn(const Json& position)
{
    if (!position.is_array() || position.size() < 2 || !position[0].is_number() || !position[1].is_number())
        throw InputError(Message("a position is not a pair of numbers"));
    return {position[0].get<double>(), position[1].get<double>()};
}

GeoRing PointsIn(const Json& positions)
{
    GeoRing points;
    for (const Json& position : positions)
        points.push_back(PairIn(position));
    return points;
}

GeoRing CheckedRing(GeoRing ring)
{
    for (const LonLat point : ring)
        if (!(std::abs(point.lon) <= 361 && std::abs(point.lat) <= 90.5))
            throw InputError(
                Message("the position %s is not a longitude and a latitude; export the map in WGS 84",
                        JsonText({point.lon, point.lat})));
    if (!ring.empty() && (ring.front().lon != ring.back().lon || ring.front().lat != ring.back().lat))
        ring.push_back(ring.front());
    if (ring.size() < 4)
        throw InputError(Message("an outline has fewer than three corners"));
    return ring;
}

/// An atlas holds several layers, such as land, states and counties. This is the finest that Cure can play.
const Json& BestLayer(const Json& topology)
{
    const Json* best = nullptr;
    const auto merit = [](const Json& layer) {
        const auto areas = static_cast<std::size_t>(std::ranges::count_if(layer, [](const Json& geometry) {
            return geometry.contains("type") && JsonText(geometry["type"]).ends_with("Polygon\"");
        }));
        return std::pair(areas >= kFewestCountries && areas <= kMostCountries, areas);
    };
    if (topology.contains("objects"))
        for (const Json& object : topology["objects"])
            if (object.contains("geometries") && object["geometries"].is_array() &&
                (best == nullptr || merit(object["geometries"]) > merit(*best)))
                best = &object["geometries"];
    if (best == nullptr)
        throw InputError(Message("this TopoJSON has no collection of geometries among its objects"));
    return *best;
}
}

MapFeatures::MapFeatures(const Json& file) : m_isTopology(file.contains("arcs"))
{
    if (m_isTopology)
    {
        m_features = &BestLayer(file);
        ReadArcs(file);
    }
    else if (file.contains("features") && file["features"].is_array())
        m_features = &file["features"];
    else
        throw InputError(
            Message("this is not a GeoJSON FeatureCollection or TopoJSON: it has no list of features"));
}

void MapFeatures::ReadArcs(const Json& topology)
{
    for (const Json& arc : topology["arcs"])
        m_arcs.push_back(PointsIn(arc));
    if (!topology.contains("transform"))
        return;

    // Quantized arcs count steps on a grid, each from the point before.
    const Json& transform = topology["transform"];
    if (!transform.contains("scale") || !transform.contains("translate"))
        throw InputError(Message("the topology's transform needs a scale and a translate"));
    const LonLat scale = PairIn(transform["scale"]);
    const LonLat origin = PairIn(transform["translate"]);
    for (std::vector<LonLat>& arc : m_arcs)
        for (LonLat steps; LonLat & point : arc)
        {
            steps = {steps.lon + point.lon, steps.lat + point.lat};
            point = {origin.lon + steps.lon * scale.lon, origin.lat + steps.lat * scale.lat};
        }
}

GeoRing MapFeatures::JoinArcs(const Json& indices)
{
    GeoRing ring;
    for (const Json& index : indices)
    {
        // -1 is arc 0 backward, -2 is arc 1, and so on.
        const std::int64_t number = index.is_number_integer() ? index.get<std::int64_t>() : INT64_MAX;
        const auto place = static_cast<std::size_t>(number < 0 ? ~number : number);
        if (place >= m_arcs.size())
            throw InputError(Message("there is no arc %s", Quoted(JsonText(index))));
        const std::vector<LonLat>& arc = m_arcs[place];
        if ((m_joinedPoints += arc.size()) > kMostJoinedPoints)
            throw InputError(Message("the outlines have more than the limit of 4 million points"));

        if (!ring.empty())
            ring.pop_back();  // the next arc begins there
        if (number < 0)
            ring.insert(ring.end(), arc.rbegin(), arc.rend());
        else
            ring.insert(ring.end(), arc.begin(), arc.end());
    }
    // Quantizing shrinks an islet to a point or two, which published atlases leave in.
    if (!ring.empty())
        ring.resize(std::max<std::size_t>(ring.size(), 4), ring.front());
    return ring;
}

// NOLINTNEXTLINE(misc-no-recursion): ParseJson limits the depth
void MapFeatures::AddPolygons(const Json& geometry, std::vector<GeoPolygon>& polygons)
{
    const auto addPolygon = [&](const Json& rings) {
        GeoPolygon polygon;
        for (const Json& ring : rings)
            polygon.push_back(CheckedRing(m_isTopology ? JoinArcs(ring) : PointsIn(ring)));
        if (!polygon.empty())
            polygons.push_back(std::move(polygon));
    };
    const bool hasType = geometry.contains("type") && !geometry["type"].is_null();
    const std::string type = hasType ? Lowercase(geometry["type"].get<std::string>()) : "";
    const char* shape = m_isTopology ? "arcs" : "coordinates";
    if (type == "polygon")
        addPolygon(geometry.at(shape));
    else if (type == "multipolygon")
        for (const Json& rings : geometry.at(shape))
            addPolygon(rings);
    else if (type == "geometrycollection")
        for (const Json& part : geometry.at("geometries"))
            AddPolygons(part, polygons);
}

std::vector<GeoPolygon> MapFeatures::PolygonsOf(const Json& feature)
{
    std::vector<GeoPolygon> polygons;
    if (m_isTopology || feature.contains("geometry"))
        AddPolygons(m_isTopology ? feature : feature["geometry"], polygons);
    return polygons;
}
}

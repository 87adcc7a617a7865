// The features of a map file, and their outlines, in either format.
#pragma once

#include "games/core/support/json.h"
#include "games/cure/geography/geo_map.h"

namespace cure
{
/// Its methods throw InputError, or Json::exception for a missing part.
class MapFeatures
{
public:
    /// The file must outlive this.
    explicit MapFeatures(const Json& file);

    const Json& All() const { return *m_features; }
    /// None for a point or a line.
    std::vector<GeoPolygon> PolygonsOf(const Json& feature);

private:
    void ReadArcs(const Json& topology);
    void AddPolygons(const Json& geometry, std::vector<GeoPolygon>& polygons);
    GeoRing JoinArcs(const Json& indices);

    const Json* m_features = nullptr;
    bool m_isTopology = false;
    std::vector<std::vector<LonLat>> m_arcs;  ///< The stretches of border that a topology's outlines share.
    std::size_t m_joinedPoints = 0;
};
}

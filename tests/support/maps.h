// Small GeoJSON maps for Cure's tests.
#pragma once

#include "games/core/support/json.h"

/// A feature for a square of that many degrees, with its south-west corner there.
inline Json SquareCountry(const std::string& name, double west, double south, double side,
                          const Json& properties = {{"pop_est", 10'000'000}})
{
    const Json ring{{west, south},
                    {west + side, south},
                    {west + side, south + side},
                    {west, south + side},
                    {west, south}};
    Json feature{{"type", "Feature"},
                 {"properties", properties},
                 {"geometry", {{"type", "Polygon"}, {"coordinates", Json::array({ring})}}}};
    feature["properties"]["name"] = name;
    return feature;
}

/// Twelve countries, "A" to "L", in two rows of six.
inline Json SmallMap()
{
    Json features = Json::array();
    for (int row = 0; row < 2; ++row)
        for (int column = 0; column < 6; ++column)
            features.push_back(SquareCountry(std::string(1, static_cast<char>('A' + row * 6 + column)),
                                             column * 5, row * 5, 5));
    return {{"type", "FeatureCollection"}, {"features", features}};
}

// Whether two colours can be told apart at a glance.
#pragma once

#include <cmath>

struct Rgb
{
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// By the "redmean" distance, which weights the channels about as the eye does. It runs from 0 to 765.
inline bool LookAlike(Rgb a, Rgb b)
{
    const double redness = (a.red + b.red) / 510.0;
    const auto squared = [](int difference) { return static_cast<double>(difference * difference); };
    return std::sqrt((2 + redness) * squared(a.red - b.red) + 4 * squared(a.green - b.green) +
                     (3 - redness) * squared(a.blue - b.blue)) < 170;
}

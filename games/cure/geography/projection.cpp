#include "games/cure/geography/projection.h"

#include <cmath>
#include <numbers>

namespace cure
{
namespace
{
using std::numbers::pi;

constexpr int kMarginUnits = 2 * kMapUnitsPerCell;

double LatitudeOf(const Country& country)
{
    return std::atan2(country.place[2], std::hypot(country.place[0], country.place[1]));
}

/// Meridians become curves, so a long edge is cut into short ones.
Outline WithShortEdges(const Outline& outline)
{
    Outline points;
    for (Cell from = outline.back(); const Cell to : outline)
    {
        const int steps = 1 + std::abs(to.y - from.y) / kMapUnitsPerCell;
        for (int step = 1; step <= steps; ++step)
            points.push_back(
                {from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps});
        from = to;
    }
    return points;
}
}

/// The grid's degrees are not stored, but follow from where two countries lie on it and on the globe.
MapProjection::MapProjection(const World& stored) : m_population(stored.Population()), m_cells(stored.cells)
{
    const auto [north, south] = std::ranges::minmax_element(
        stored.countries, {}, [](const Country& country) { return country.centre.y; });
    if (south->centre.y - north->centre.y < 10 * kMapUnitsPerCell)
        return;
    m_latitudePerUnit = (LatitudeOf(*north) - LatitudeOf(*south)) / (south->centre.y - north->centre.y);
    m_topLatitude = LatitudeOf(*north) + north->centre.y * m_latitudePerUnit;
    m_longitudePerUnit =
        m_latitudePerUnit * GridStretchAt(LatitudeAt(stored.cells.height * kMapUnitsPerCell / 2));
    m_middle = stored.cells.width * kMapUnitsPerCell / 2;
    m_isWide = 2 * m_middle * m_longitudePerUnit >= pi;
    if (m_isWide)
        FitTo(stored);
}

void MapProjection::FitTo(const World& stored)
{
    m_topLeft = m_bottomRight =
        Projected(std::ranges::max_element(stored.countries, {}, &Country::population)->centre);
    const auto include = [&](Cell place) {
        const Spot spot = Projected(place);
        m_topLeft = {std::min(m_topLeft.x, spot.x), std::min(m_topLeft.y, spot.y)};
        m_bottomRight = {std::max(m_bottomRight.x, spot.x), std::max(m_bottomRight.y, spot.y)};
    };
    for (const Country& country : stored.countries)
    {
        if (IsLeftOff(country))
            continue;
        include(country.centre);
        for (const Outline& outline : country.outlines)
            std::ranges::for_each(WithShortEdges(outline), include);
    }
    const Spot extent{m_bottomRight.x - m_topLeft.x, m_bottomRight.y - m_topLeft.y};
    m_scale = (kMapCells * kMapUnitsPerCell - 2 * kMarginUnits) / std::max({extent.x, extent.y, 0.01});
    const auto cellsFor = [&](double length) {
        return std::min(
            kMapCells, static_cast<int>(std::ceil((length * m_scale + 2 * kMarginUnits) / kMapUnitsPerCell)));
    };
    m_cells = {cellsFor(extent.x), cellsFor(extent.y)};
}

MapProjection::Spot MapProjection::Projected(Cell stored) const
{
    const double latitude = std::clamp(LatitudeAt(stored.y), -pi / 2, pi / 2);
    const double longitude = (stored.x - m_middle) * m_longitudePerUnit;
    return {1.5 * longitude * std::sqrt(1.0 / 3 - std::pow(latitude / pi, 2)), -latitude};
}

bool MapProjection::IsLeftOff(const Country& country) const
{
    return LatitudeOf(country) < -pi / 3 && country.population < m_population / 10'000;
}

Cell MapProjection::operator()(Cell stored) const
{
    if (!m_isWide)
        return stored;
    const auto unitsOf = [&](double value, double least, double most) {
        return kMarginUnits + static_cast<int>((std::clamp(value, least, most) - least) * m_scale);
    };
    const Spot spot = Projected(stored);
    return {unitsOf(spot.x, m_topLeft.x, m_bottomRight.x), unitsOf(spot.y, m_topLeft.y, m_bottomRight.y)};
}

World MapProjection::operator()(World stored) const
{
    if (!m_isWide)
        return stored;
    stored.cells = m_cells;
    for (Country& country : stored.countries)
    {
        if (IsLeftOff(country))
            country.outlines.clear();
        country.centre = (*this)(country.centre);
        for (Outline& outline : country.outlines)
        {
            outline = WithShortEdges(outline);
            std::ranges::transform(outline, outline.begin(), [&](Cell place) { return (*this)(place); });
        }
    }
    return stored;
}
}

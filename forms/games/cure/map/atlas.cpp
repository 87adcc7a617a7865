#include "forms/games/cure/map/atlas.h"

#include <list>

namespace cure
{
namespace
{
constexpr double kUnitsPerPlace = 100.0 / (kMapCells * kMapUnitsPerCell);

Point MapPoint(Cell place)
{
    return {place.x * kUnitsPerPlace, place.y * kUnitsPerPlace};
}

Cell MapPlace(Point point)
{
    return {wxRound(point.x / kUnitsPerPlace), wxRound(point.y / kUnitsPerPlace)};
}

double LengthOf(Point step)
{
    return std::hypot(step.x, step.y);
}
}

Track Track::Arc(Point from, Point to)
{
    constexpr int steps = 16;
    const double rise = std::min(LengthOf(to - from) * 0.16, std::min(from.y, to.y) * 0.8);
    std::vector<Stop> stops;
    for (int step = 0; step <= steps; ++step)
    {
        const double along = static_cast<double>(step) / steps;
        stops.push_back({Between(from, to, along) - Point{0, 4 * rise * along * (1 - along)}});
    }
    return Track(std::move(stops));
}

double Track::Length() const
{
    double length = 0;
    for (std::size_t index = 1; index < m_stops.size(); ++index)
        length += LengthOf(m_stops[index].point - m_stops[index - 1].point);
    return length;
}

Point Track::At(double progress) const
{
    const double index = std::clamp(progress, 0.0, 1.0) * Last();
    return Between(StopAt(index).point, StopAt(index + 1).point, index - std::floor(index));
}

const Atlas& Atlas::Of(const Level& level)
{
    static std::list<std::pair<std::string, Atlas>> kept;
    const auto found = std::ranges::find(kept, level.data, &std::pair<std::string, Atlas>::first);
    return found != kept.end() ? found->second : kept.emplace_back(level.data, WorldOf(level)).second;
}

Point Atlas::CentreOf(std::size_t country) const
{
    return MapPoint(m_world.countries[country].centre);
}

Point Atlas::PointOf(Cell stored) const
{
    return MapPoint(m_projection(stored));
}

Point Atlas::PointOf(FinePoint stored) const
{
    return PointOf(MapPlace(ToUnits(stored)));
}

std::optional<std::size_t> Atlas::CountryAt(Point point) const
{
    return cure::CountryAt(m_world, m_chart, MapPlace(point));
}

std::optional<Track> Atlas::TrackOf(const Trip& trip) const
{
    if (trip.way == Way::Airline)
        return Track::Arc(CentreOf(trip.from), CentreOf(trip.to));
    const std::vector<Waypoint> route = m_chart.Route(trip.from, trip.to, trip.way == Way::Cargo);
    if (route.size() < 2)
        return std::nullopt;

    // Leaving out most of the chart's squares smooths its steps away.
    constexpr std::size_t stride = 4;
    std::vector<Track::Stop> stops{{CentreOf(trip.from)}};
    for (std::size_t index = stride; index + stride / 2 < route.size(); index += stride)
        stops.push_back({MapPoint(route[index].place), route[index].isAtSea});
    stops.push_back({CentreOf(trip.to)});
    return Track(std::move(stops));
}

void Atlas::DrawOutlines(Canvas& canvas, std::size_t country) const
{
    for (const Outline& outline : m_world.countries[country].outlines)
    {
        std::vector<Point> points(outline.size());
        std::ranges::transform(outline, points.begin(), MapPoint);
        canvas.Polygon(points);
    }
}
}

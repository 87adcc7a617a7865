// A world as it is shown: projected, and charted for routes.
#pragma once

#include "forms/drawing/canvas.h"
#include "games/cure/geography/chart.h"
#include "games/cure/geography/projection.h"
#include "games/cure/model/travel.h"

namespace cure
{
/// A way across the map, for a vehicle or a line.
class Track
{
public:
    struct Stop
    {
        Point point;
        bool isAtSea = false;
    };

    explicit Track(std::vector<Stop> stops) : m_stops(std::move(stops)) {}

    /// It rises toward the north, as a flight's does.
    static Track Arc(Point from, Point to);

    double Length() const;

    /// `progress` runs from 0 to 1.
    Point At(double progress) const;
    bool IsAtSea(double progress) const { return StopAt(progress * Last()).isAtSea; }

private:
    double Last() const { return static_cast<double>(m_stops.size() - 1); }
    const Stop& StopAt(double index) const
    {
        return m_stops[static_cast<std::size_t>(std::clamp(index, 0.0, Last()))];
    }

    std::vector<Stop> m_stops;
};

class Atlas
{
public:
    /// One takes too long to make for each frame, so it is kept.
    static const Atlas& Of(const Level& level);

    explicit Atlas(const World& stored)
        : m_projection(stored), m_world(m_projection(stored)), m_chart(m_world)
    {
    }

    const World& GetWorld() const { return m_world; }
    const std::vector<std::size_t>& DrawingOrder() const { return m_chart.DrawingOrder(); }

    Point CentreOf(std::size_t country) const;

    /// For a place that the rules give.
    Point PointOf(Cell stored) const;
    Point PointOf(FinePoint stored) const;

    std::optional<std::size_t> CountryAt(Point point) const;

    /// An arc for a flight. Finding any other takes a while, and there may be none.
    std::optional<Track> TrackOf(const Trip& trip) const;

    void DrawOutlines(Canvas& canvas, std::size_t country) const;

private:
    MapProjection m_projection;
    World m_world;
    Chart m_chart;
};
}

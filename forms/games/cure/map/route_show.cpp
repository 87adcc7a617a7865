#include "forms/games/cure/map/route_show.h"

namespace cure
{
namespace
{
/// Lengths are in device-independent pixels.
struct Stroke
{
    wxColour color;
    double width = 1;
    double dash = 0;
    double gap = 0;
};

Stroke StrokeOf(Way way)
{
    return ByWay<Stroke>{{{{{130, 190, 255}, 1, 40, 0},
                           {{110, 225, 235}, 1, 7, 7},
                           {{120, 90, 220}, 3, 40, 0},
                           {{40, 150, 70}, 2, 3, 5},
                           {{140, 140, 150}, 3, 0.5, 6}}}}[way];
}

/// The three ways over land join the same countries, so each bows out to its own side.
Track LandTrack(Point from, Point to, Way way)
{
    constexpr int steps = 8;
    const double bow = 0.5 * (static_cast<int>(way) - static_cast<int>(Way::Bus));
    std::vector<Track::Stop> stops;
    for (int step = 0; step <= steps; ++step)
    {
        const double along = static_cast<double>(step) / steps;
        stops.push_back(
            {Between(from, to, along) + Point{from.y - to.y, to.x - from.x} * (bow * along * (1 - along))});
    }
    return Track(std::move(stops));
}
}

void DrawRoute(Canvas& canvas, const Track& track, Way way, bool isClosed)
{
    constexpr double mostDashes = 60;
    const auto [color, width, dash, gap] = StrokeOf(way);
    canvas.SetPen(isClosed ? wxColour(235, 95, 95) : color, width * canvas.Dip());
    const int dashes =
        static_cast<int>(std::clamp(track.Length() / canvas.Dip() / (dash + gap), 1.0, mostDashes));
    for (int index = 0; index < dashes; ++index)
        canvas.Lines(track.Points(1.0 * index / dashes, (index + dash / (dash + gap)) / dashes));
    if (isClosed)
        canvas.Sprite("cure/closed", track.At(0.55), 10 * canvas.Dip());
}

void RouteShow::Select(const CureGame& game, std::size_t country)
{
    const Atlas& atlas = Atlas::Of(game.CurrentLevel());
    m_country = country;
    m_routes.clear();
    for (const Way way : kWays)
    {
        std::vector<Traffic::Route> busiest = game.GetTraffic().RoutesFrom(country, way);
        busiest.resize(std::min<std::size_t>(busiest.size(), way == Way::Airline ? 4 : 2));
        for (const Traffic::Route& route : busiest)
        {
            const Trip trip{country, route.to, way};
            m_routes.push_back({trip, IsOverLand(way)
                                          ? LandTrack(atlas.CentreOf(country), atlas.CentreOf(route.to), way)
                                          : atlas.TrackOf(trip)});
        }
    }
}

void RouteShow::Draw(Canvas& canvas, const CureGame& game) const
{
    canvas.SetFill(wxTransparentColour);
    canvas.SetPen({20, 24, 40}, canvas.Dip());
    Atlas::Of(game.CurrentLevel()).DrawOutlines(canvas, m_country);
    for (const auto& [trip, track] : m_routes)
        DrawRoute(canvas, track, trip.way,
                  game.IsClosed(trip.from, trip.way) || game.IsClosed(trip.to, trip.way));
}
}

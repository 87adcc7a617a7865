#include "forms/games/cure/map/trip_show.h"

#include "forms/games/cure/map/cure_painter.h"

#include <numbers>

namespace cure
{
namespace
{
/// Carriers to a country without the virus are always shown; others, only while there are fewer than this.
constexpr std::size_t kMostCarriers = 5;
constexpr std::size_t kMostClean = 12;
constexpr double kDaysBetweenClean = 0.25;
constexpr int kDegreesApart = 15;

std::size_t PickByPopulation(const CureGame& game, Random& random)
{
    // By the square root, or nearly every trip would start in India or China.
    const std::vector<Country>& countries = game.GetWorld().countries;
    const auto weight = [](const Country& country) {
        return 1 + static_cast<std::int64_t>(
                       std::sqrt(static_cast<double>(country.population * (20 + country.wealth))));
    };
    std::int64_t total = 0;
    for (const Country& country : countries)
        total += weight(country);
    std::int64_t ticket = random.Below(total);
    return static_cast<std::size_t>(
        std::ranges::find_if(countries,
                             [&](const Country& country) { return (ticket -= weight(country)) < 0; }) -
        countries.begin());
}

std::string_view ArtOf(Way way, bool isAtSea)
{
    if (way == Way::Cargo && isAtSea)
        return "cure/ship";
    return ByWay<std::string_view>{{"cure/plane", "cure/truck", "cure/train", "cure/bus", "cure/car"}}[way];
}
}

void TripShow::MoveTo(const CureGame& game, double time)
{
    if (time < m_time - 1 || game.IsOver())
        Clear();
    m_time = std::max(m_time, time);
    std::erase_if(m_carriers, [&](const Vehicle& vehicle) { return vehicle.voyage.arrives <= game.Day(); });
    std::erase_if(m_clean, [&](const Vehicle& vehicle) { return m_time >= vehicle.start + vehicle.days; });
    if (!game.IsOver() && !LaunchCarrier(game) && m_clean.size() < kMostClean &&
        m_time >= m_lastClean + kDaysBetweenClean)
        LaunchClean(game);
}

bool TripShow::LaunchCarrier(const CureGame& game)
{
    const auto isDue = [&](const Voyage& voyage) {
        return (voyage.isFirst || (voyage.departs == game.Day() && m_carriers.size() < kMostCarriers)) &&
               std::ranges::count(m_carriers, voyage, &Vehicle::voyage) == 0;
    };
    const auto voyage = std::ranges::find_if(game.Voyages(), isDue);
    if (voyage == game.Voyages().end())
        return false;
    const Atlas& atlas = Atlas::Of(game.CurrentLevel());
    const Trip& trip = voyage->trip;
    const std::optional<Track> track = atlas.TrackOf(trip);
    m_carriers.push_back({*voyage, static_cast<double>(voyage->departs),
                          static_cast<double>(voyage->arrives - voyage->departs),
                          track.value_or(Track::Arc(atlas.CentreOf(trip.from), atlas.CentreOf(trip.to))),
                          track ? trip.way : Way::Airline});
    return true;
}

/// A few get through a closed route too, as in the rules, so the map never falls still.
void TripShow::LaunchClean(const CureGame& game)
{
    Trip trip{.from = PickByPopulation(game, m_random),
              .way = m_random.Percent(20) ? Way::Airline : m_random.Pick(kWays)};
    if (!game.GetTraffic().Serves(trip.from, trip.way))
        return;
    trip.to = game.GetTraffic().PickDestination(trip.from, trip.way, m_random);
    if ((game.IsClosed(trip.from, trip.way) || game.IsClosed(trip.to, trip.way)) && !m_random.Percent(3))
        return;
    m_lastClean = m_time;
    if (const std::optional<Track> track = Atlas::Of(game.CurrentLevel()).TrackOf(trip))
        m_clean.push_back(
            {{trip}, m_time, 1.2 + track->Length() / (trip.way == Way::Airline ? 18 : 7), *track, trip.way});
}

void TripShow::Draw(Canvas& canvas) const
{
    for (const auto* vehicles : {&m_clean, &m_carriers})
        for (const Vehicle& vehicle : *vehicles)
            DrawVehicle(canvas, vehicle);
}

void TripShow::DrawVehicle(Canvas& canvas, const Vehicle& vehicle) const
{
    const auto& [voyage, start, days, track, way] = vehicle;
    const double dip = canvas.Dip();
    const double progress = (m_time - start) / days;
    const Point heading = track.At(progress + 0.04) - track.At(progress - 0.04);
    const bool isAtSea = track.IsAtSea(progress);
    SpriteStyle style{voyage.trip.carriers > 0 ? wxColour(255, 60, 60) : *wxWHITE};
    if (way == Way::Airline || isAtSea)
        style.degrees = static_cast<int>(std::lround(std::atan2(heading.y, heading.x) * 180 /
                                                     std::numbers::pi / kDegreesApart)) *
                        kDegreesApart;
    else
        style.mirrored = heading.x < 0;
    if (voyage.isFirst)
    {
        canvas.SetPen(VirusColor(), 2 * dip);
        canvas.SetFill(wxTransparentColour);
        canvas.Circle(track.At(1), 8 * dip);
        canvas.SetPen({255, 230, 90}, 2 * dip);
        canvas.SetFill({60, 0, 10, 130});
        canvas.Circle(track.At(progress), 13 * dip);
    }
    canvas.Sprite(ArtOf(way, isAtSea), track.At(progress), (voyage.isFirst ? 21 : 15) * dip, style);
}
}

#include "forms/games/cure/trip_show.h"

#include <numbers>

namespace cure
{
namespace
{
constexpr std::ptrdiff_t kMostCarriers = 10;
constexpr std::ptrdiff_t kMostClean = 16;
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

void TripShow::Clear()
{
    *this = {};
}

void TripShow::MoveTo(const CureGame& game, const Chart& chart, double time)
{
    if (time < m_time - 1 || game.IsOver())
        Clear();
    m_time = std::max(m_time, time);
    std::erase_if(m_vehicles, [&](const Vehicle& vehicle) { return m_time >= vehicle.start + vehicle.days; });
    if (const std::optional<Trip> trip = game.IsOver() ? std::nullopt : NextTrip(game))
        Launch(*trip, game, chart);
}

std::optional<Trip> TripShow::NextTrip(const CureGame& game)
{
    const auto carriers = std::ranges::count_if(m_vehicles, &Vehicle::isCarrier);
    if (std::exchange(m_lastDay, game.Day()) != game.Day() && !game.Trips().empty() &&
        carriers < kMostCarriers)
    {
        const Trip& first = game.Trips().front();
        return game.Countries()[first.to].firstCaseDay == game.Day() ? first : m_random.Pick(game.Trips());
    }
    if (std::ssize(m_vehicles) - carriers >= kMostClean || m_time < m_lastClean + kDaysBetweenClean)
        return std::nullopt;

    m_lastClean = m_time;
    Trip trip{.from = PickByPopulation(game, m_random),
              .way = m_random.Percent(20) ? Way::Airline : m_random.Pick(kWays)};
    if (!game.GetTraffic().Serves(trip.from, trip.way))
        return std::nullopt;
    trip.to = game.GetTraffic().PickDestination(trip.from, trip.way, m_random);
    const auto isClosed = [&](std::size_t country) {
        return game.Countries()[country].borders[trip.way].isClosed;
    };
    return isClosed(trip.from) || isClosed(trip.to) ? std::nullopt : std::optional(trip);
}

void TripShow::Launch(const Trip& trip, const CureGame& game, const Chart& chart)
{
    Vehicle vehicle{trip.way, trip.carriers > 0, m_time};
    const Point from = MapPoint(game.GetWorld().countries[trip.from].centre);
    const Point to = MapPoint(game.GetWorld().countries[trip.to].centre);
    if (trip.way == Way::Airline)
    {
        constexpr int steps = 24;
        const double length = std::hypot(to.x - from.x, to.y - from.y);
        const double rise = std::min(length * 0.16, std::min(from.y, to.y) * 0.8);
        for (int step = 0; step <= steps; ++step)
        {
            const double along = static_cast<double>(step) / steps;
            vehicle.path.push_back({Between(from, to, along) - Point{0, 4 * rise * along * (1 - along)}});
        }
        vehicle.days = 1.2 + length / 18;
    }
    else
    {
        for (const Waypoint& waypoint : chart.Route(trip))
            vehicle.path.push_back({MapPoint(waypoint.place), waypoint.isAtSea});
        vehicle.days = 1.5 + static_cast<double>(vehicle.path.size()) / 18;
    }
    if (vehicle.path.size() > 1)
        m_vehicles.push_back(std::move(vehicle));
}

void TripShow::Draw(Canvas& canvas, double dip) const
{
    for (const Vehicle& vehicle : m_vehicles)
        DrawVehicle(canvas, vehicle, dip);
}

void TripShow::DrawVehicle(Canvas& canvas, const Vehicle& vehicle, double dip) const
{
    const auto last = static_cast<double>(vehicle.path.size() - 1);
    const auto stopAt = [&](double place) {
        return vehicle.path[static_cast<std::size_t>(std::clamp(place, 0.0, last))];
    };
    const auto pointAt = [&](double place) {
        return Between(stopAt(place).point, stopAt(place + 1).point, place - std::floor(place));
    };
    const double place = (m_time - vehicle.start) / vehicle.days * last;
    const Point heading = pointAt(place + 3) - pointAt(place - 3);

    const bool isAtSea = stopAt(place).isAtSea;
    SpriteStyle style{vehicle.isCarrier ? wxColour(255, 60, 60) : *wxWHITE};
    if (vehicle.way == Way::Airline || isAtSea)
        style.degrees = static_cast<int>(std::lround(std::atan2(heading.y, heading.x) * 180 /
                                                     std::numbers::pi / kDegreesApart)) *
                        kDegreesApart;
    else
        style.mirrored = heading.x < 0;
    if (vehicle.isCarrier)
    {
        canvas.SetPen({255, 230, 90}, 2 * dip);
        canvas.SetFill({60, 0, 10, 130});
        canvas.Circle(pointAt(place), 14 * dip);
    }
    canvas.Sprite(ArtOf(vehicle.way, isAtSea), pointAt(place), (vehicle.isCarrier ? 23 : 20) * dip, style);
}
}

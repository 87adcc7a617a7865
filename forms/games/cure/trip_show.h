// Animates a readable sample of the world's trips.
#pragma once

#include "forms/games/cure/cure_painter.h"

namespace cure
{
/// Trips that carry the virus are the game's own. Clean ones are drawn from the same traffic, with a
/// generator of the show's, so that it never affects the rules.
class TripShow
{
public:
    /// `time` is in days, with the fraction. It adds at most one vehicle a call, as finding a route takes a
    /// while.
    void MoveTo(const CureGame& game, const Chart& chart, double time);
    void Draw(Canvas& canvas, double dip) const;
    void Clear();

private:
    struct Stop
    {
        Point point;
        bool isAtSea = false;
    };

    struct Vehicle
    {
        Way way = Way::Airline;
        bool isCarrier = false;
        double start = 0;
        double days = 0;
        std::vector<Stop> path;
    };

    std::optional<Trip> NextTrip(const CureGame& game);
    void Launch(const Trip& trip, const CureGame& game, const Chart& chart);
    void DrawVehicle(Canvas& canvas, const Vehicle& vehicle, double dip) const;

    Random m_random{0};
    double m_time = 0;
    double m_lastClean = 0;
    int m_lastDay = 0;
    std::vector<Vehicle> m_vehicles;
};
}

// Animates the carriers, and a readable sample of the world's other trips.
#pragma once

#include "forms/games/cure/map/atlas.h"
#include "games/cure/model/cure_game.h"

namespace cure
{
/// The carriers are the game's own, and arrive on the day that they do there. Clean trips are drawn from the
/// same traffic, with a generator of the show's, so that it never affects the rules.
class TripShow
{
public:
    /// `time` is in days, with the fraction. It adds at most one vehicle a call, as finding a route takes a
    /// while.
    void MoveTo(const CureGame& game, double time);
    void Draw(Canvas& canvas) const;
    void Clear() { *this = {}; }

private:
    struct Vehicle
    {
        Voyage voyage;  ///< Without carriers, if it is clean.
        double start = 0;
        double days = 0;
        Track track;
        Way way = Way::Airline;  ///< A carrier flies where the map has no way by land or sea.
    };

    bool LaunchCarrier(const CureGame& game);
    void LaunchClean(const CureGame& game);
    void DrawVehicle(Canvas& canvas, const Vehicle& vehicle) const;

    Random m_random{0};
    double m_time = 0;
    double m_lastClean = 0;
    std::vector<Vehicle> m_carriers;
    std::vector<Vehicle> m_clean;
};
}

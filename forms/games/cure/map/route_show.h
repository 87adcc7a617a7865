// Draws the selected country's outline and its busiest routes.
#pragma once

#include "forms/games/cure/map/atlas.h"
#include "games/cure/model/cure_game.h"

namespace cure
{
/// Each way has its own colour and pattern. A closed route is red, and bears a sign.
void DrawRoute(Canvas& canvas, const Track& track, Way way, bool isClosed);

class RouteShow
{
public:
    void Select(const CureGame& game, std::size_t country);
    void Draw(Canvas& canvas, const CureGame& game) const;

private:
    struct Route
    {
        Trip trip;
        Track track;
    };

    std::size_t m_country = 0;
    std::vector<Route> m_routes;
};
}

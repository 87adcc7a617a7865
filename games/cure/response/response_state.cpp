// What Response adds to the state that the console prints.
#include "games/core/support/json.h"
#include "games/core/support/text.h"
#include "games/cure/model/forecast.h"
#include "games/cure/response/response_game.h"

namespace cure
{
namespace
{
Json CountryJson(const ResponseGame& game, std::size_t index)
{
    const People& people = game.Countries()[index].people;
    Json closedWays = Json::array();
    for (const Way way : kWays)
        if (game.GetTraffic().Serves(index, way) && game.IsClosed(index, way))
            closedWays.push_back(Lowercase(WayTitle(way).English()));
    return {{"name", game.GetWorld().countries[index].name},
            {"population", people.Total()},
            {"susceptible", people.susceptible},
            {"infected", people.infected},
            {"healed", people.healed},
            {"prevented", people.prevented},
            {"locked", game.GetOrders().Stands(Order::Lockdown, index)},
            {"closed", game.GetOrders().Stands(Order::ClosedBorders, index)},
            {"closed_ways", closedWays},
            {"neighbours", game.GetWorld().countries[index].neighbours}};
}
}

void DescribeResponse(const ResponseGame& game, Json& state)
{
    for (std::size_t index = 0; const Upgrade& upgrade : game.GetShop().Upgrades())
        state["upgrades"][index++]["helps"] = upgrade.Helps();
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
        state["countries"].push_back(CountryJson(game, country));
    for (const Team& team : game.GetTeams().All())
        state["teams"].push_back(
            {{"country", team.country}, {"days_away", std::max(0, team.arrives - game.Day())}});
    state["carriers"] = Json::array();
    for (const auto& [trip, departs, arrives, isFirst] : game.Voyages())
        if (isFirst)
            state["carriers"].push_back({{"from", trip.from},
                                         {"to", trip.to},
                                         {"way", Lowercase(WayTitle(trip.way).English())},
                                         {"days_away", arrives - game.Day()}});
    state["traits"] = Json::array();
    for (const TraitType& trait : game.GetVirus().Traits())
        state["traits"].push_back(trait.id);
    state["trust"] = game.GetOrders().Trust() / 1000;
    state["forecast"] = static_cast<double>(MakeForecast(game).neverIll) / 100;
}
}

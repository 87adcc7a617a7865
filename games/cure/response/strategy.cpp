// How the best bot plays Response: the next order of each kind that it would give.
#include "games/core/support/text.h"
#include "games/cure/response/prospect.h"
#include "games/cure/response/response_bots.h"

#include <cmath>

namespace cure
{
namespace
{
/// An outbreak that ends within this many days needs no more help.
constexpr int kSoonEnough = 14;

/// In units: a smaller outbreak can wait for a team without a lockdown.
constexpr double kWorthLocking = 30;

/// The carriers a day that make a border worth closing.
constexpr double kWorthClosing = 0.05;

/// The trust that is kept in hand, and for how many days ahead.
constexpr std::int64_t kLeastTrust = 30'000;
constexpr int kTrustDays = 10;

double UnitsIn(const CureGame& game, std::size_t country)
{
    return static_cast<double>(game.Countries()[country].people.infected) /
           static_cast<double>(game.GetScale().InPeople(1));
}

/// The carriers who set out from the country each day.
double ExportsOf(const CureGame& game, std::size_t country)
{
    std::int64_t rate = 0;
    for (const Way way : kWays)
        rate += game.GetTraffic().Rate(country, way) * game.Passing(country, way);
    return game.GetDifficulty().Travelling(UnitsIn(game, country)) * static_cast<double>(rate) / 1000 /
           kMillion;
}

/// The share of all people who could still fall ill there, and a little for the harm that it could do
/// elsewhere.
double StakeIn(const CureGame& game, std::size_t country)
{
    return 0.002 + static_cast<double>(game.Countries()[country].people.susceptible) /
                       static_cast<double>(game.Totals().Total());
}

bool CanAfford(const ResponseGame& game, Order order, std::size_t country)
{
    const Orders& orders = game.GetOrders();
    return !orders.Stands(order, country) && game.CanOrder(order, country) &&
           orders.Trust() + kTrustDays * (orders.Trend() - orders.PriceOf(order, country).trust) >=
               kLeastTrust;
}

bool EndsSoon(std::optional<int> days)
{
    return days && *days <= kSoonEnough;
}

/// What the team would be worth there, for each day that it is kept.
double WorthOfSending(const ResponseGame& game, std::size_t team, std::size_t country)
{
    const bool isLocked = game.GetOrders().Stands(Order::Lockdown, country);
    const std::optional<int> without = DaysToStampOut(game, country);
    if (EndsSoon(without))
        return 0;
    const std::optional<int> with =
        DaysToStampOut(game, country, {team, isLocked || CanAfford(game, Order::Lockdown, country)});
    const double stake = std::pow(UnitsIn(game, country), 0.2) * std::sqrt(StakeIn(game, country));
    return stake / with.value_or(10 * kProspectDays) / (without ? 4 : 1);
}
}

std::optional<Action> NextDispatch(const ResponseGame& game)
{
    std::optional<Action> best;
    double bestWorth = 0;
    for (const std::size_t country : game.Outbreaks())
    {
        const std::optional<std::size_t> team = NearestFreeTeam(game, country);
        if (!team)
            break;
        if (const double worth = WorthOfSending(game, *team, country); worth > bestWorth)
        {
            bestWorth = worth;
            best = SendAction(*team, country);
        }
    }
    return best;
}

std::optional<Action> NextLockdown(const ResponseGame& game)
{
    std::vector<std::size_t> outbreaks = game.Outbreaks();
    std::ranges::stable_sort(outbreaks, std::greater(), [&](std::size_t country) {
        return UnitsIn(game, country) * StakeIn(game, country);
    });
    for (const std::size_t country : outbreaks)
        if (UnitsIn(game, country) >= kWorthLocking && CanAfford(game, Order::Lockdown, country) &&
            !EndsSoon(DaysToStampOut(game, country)))
            return OrderAction(Order::Lockdown, country, true);
    return std::nullopt;
}

std::optional<Action> NextClosure(const ResponseGame& game)
{
    for (const std::size_t country : game.Outbreaks())
        if (ExportsOf(game, country) >= kWorthClosing && CanAfford(game, Order::ClosedBorders, country))
            return OrderAction(Order::ClosedBorders, country, true);
    for (const auto& [trip, departs, arrives, isFirst] : game.Voyages())
        if (isFirst && !game.IsClosed(trip.to, trip.way) && CanAfford(game, Order::ClosedBorders, trip.to))
            return OrderAction(Order::ClosedBorders, trip.to, true);
    return std::nullopt;
}

std::optional<Action> NextLifting(const ResponseGame& game)
{
    const Orders& orders = game.GetOrders();
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
    {
        if (orders.Stands(Order::ClosedBorders, country) && !game.IsCarrierBoundFor(country) &&
            UnitsIn(game, country) < kWorthLocking)
            return OrderAction(Order::ClosedBorders, country, false);
        if (!orders.Stands(Order::Lockdown, country))
            continue;
        const bool isHeld =
            game.GetTeams().SentTo(country) == 0 && UnitsIn(game, country) < kWorthLocking / 2;
        if (isHeld || DaysToStampOut(game, country, {}).value_or(kProspectDays) <= kSoonEnough / 2)
            return OrderAction(Order::Lockdown, country, false);
    }
    return std::nullopt;
}

std::vector<std::string> PlanFor(Virus virus)
{
    std::string plan;
    for (const auto& [trait, answer] : {std::pair(Trait::Unseen, "testing "),
                                        {Trait::Restless, "briefings "},
                                        {Trait::Air, "screening "},
                                        {Trait::Sea, "ports "},
                                        {Trait::Land, "checkpoints "}})
        if (virus.Has(trait))
            plan += answer;
    return SplitWords(plan + "hospitals team4 tracing airlift clinics masks vaccine antivirals briefings "
                             "team5 distancing antibodies quarantine factories");
}
}

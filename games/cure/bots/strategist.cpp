#include "games/cure/bots/strategist.h"

#include "games/core/support/text.h"
#include "games/cure/model/course.h"
#include "games/cure/response/prospect.h"

#include <cmath>

namespace cure
{
namespace
{
/// An outbreak that ends within this many days needs no more help.
constexpr int kSoonEnough = 14;
/// The same, if the help would have to come out of a laboratory.
constexpr int kSoonEnoughForResearch = 25;

/// In units: a smaller outbreak can wait for a team without a lockdown.
constexpr double kWorthLocking = 30;

/// The carriers a day, in thousandths, that make a border worth closing.
constexpr std::int64_t kWorthClosing = 110;

/// The trust that is kept in hand, and for how many days ahead.
constexpr std::int64_t kLeastTrust = 25'000;
constexpr int kTrustDays = 10;

/// With the cure this near, an outbreak is left to itself if it would use up less than this share of the
/// limit.
constexpr int kDaysOfTheDash = 35;
constexpr double kShareToSpare = 0.3;

double UnitsIn(const CureGame& game, std::size_t country)
{
    return static_cast<double>(game.Countries()[country].people.infected) /
           static_cast<double>(game.GetScale().InPeople(1));
}

/// The share of all people who could still fall ill there, and a little for the harm that it could do
/// elsewhere.
double StakeIn(const CureGame& game, std::size_t country)
{
    return 0.02 + static_cast<double>(game.Countries()[country].people.susceptible) /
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

/// Whether the cure will come before this outbreak has used up much of the limit, with no team in the field.
bool CanWaitForCure(const ResponseGame& game, std::size_t country)
{
    const RaceGame* race = RaceOf(game);
    if (race == nullptr)
        return false;
    const int teams = static_cast<int>(game.GetTeams().All().size());
    const int days =
        race->GetResearch().DaysLeft(teams, game.GetEffects()).value_or(0) + Research::kRolloutDays / 4;
    if (days > kDaysOfTheDash)
        return false;
    Course course(game, country);
    for (int ahead = 1; ahead <= days; ++ahead)
        course.PassDay(game.HelpOf(0, false, ahead));
    return course.Cases() - static_cast<double>(game.Countries()[country].people.Cases()) <
           kShareToSpare * static_cast<double>(race->Limit() - game.Totals().Cases());
}

/// What the team would be worth there, for each day that it is kept.
double WorthOfSending(const ResponseGame& game, std::size_t team, std::size_t country, Aim aim)
{
    const bool isLocked = game.GetOrders().Stands(Order::Lockdown, country);
    const std::optional<int> without = DaysToStampOut(game, country);
    const bool isSpared = aim == Aim::Cure && without && *without < kSoonEnoughForResearch;
    if (EndsSoon(without) || isSpared || CanWaitForCure(game, country))
        return 0;
    const std::optional<int> with =
        DaysToStampOut(game, country, {team, isLocked || CanAfford(game, Order::Lockdown, country)});
    const double stake = std::pow(UnitsIn(game, country), 0.2) * std::sqrt(StakeIn(game, country));
    return stake / with.value_or(10 * kProspectDays) / (without ? 4 : 1);
}

std::optional<Action> NextDispatch(const ResponseGame& game, Aim aim)
{
    std::optional<Action> best;
    double bestWorth = 0;
    for (const std::size_t country : game.Outbreaks())
    {
        const std::optional<std::size_t> team = NearestSpareTeam(game, country);
        if (!team)
            break;
        if (const double worth = WorthOfSending(game, *team, country, aim); worth > bestWorth)
        {
            bestWorth = worth;
            best = SendAction(*team, country);
        }
    }
    return best;
}

std::optional<Action> NextRecall(const ResponseGame& game, Aim aim)
{
    const RaceGame* race = RaceOf(game);
    if (race == nullptr || race->GetResearch().IsDone())
        return std::nullopt;
    for (int index = 0; const Team& team : game.GetTeams().All())
    {
        const bool isFree = game.IsFree(static_cast<std::size_t>(index));
        if (!team.isInLab && (isFree ? aim == Aim::Cure : CanWaitForCure(game, team.country)))
            return kLab(index);
        ++index;
    }
    return std::nullopt;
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
        if (game.Exports(country, false) >= kWorthClosing && CanAfford(game, Order::ClosedBorders, country))
            return OrderAction(Order::ClosedBorders, country, true);
    for (const auto& [trip, departs, arrives, isFirst] : game.Voyages())
        if (isFirst && CanAfford(game, Order::ClosedBorders, trip.to))
            return OrderAction(Order::ClosedBorders, trip.to, true);
    return std::nullopt;
}

std::optional<Action> NextLifting(const ResponseGame& game)
{
    const Orders& orders = game.GetOrders();
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
    {
        if (orders.Stands(Order::ClosedBorders, country) && !game.IsCarrierBoundFor(country) &&
            game.Exports(country, false) < kWorthClosing / 2)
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

/// In points.
double WorthOf(const Answer& answer, const ResponseGame& game, Aim aim)
{
    const bool cures = aim == Aim::Cure;
    const std::map<Stake, double> worths{{Stake::Points, 1},
                                         {Stake::Trust, game.GetOrders().Trust() > 80'000 ? 17.5 : 35},
                                         {Stake::Research, cures ? 60 : 0},
                                         {Stake::FlareUps, cures ? 0 : -150},
                                         {Stake::Teams, 1500},
                                         {Stake::Healing, 25},
                                         {Stake::Lockdowns, 40},
                                         {Stake::OrderPrice, -15},
                                         {Stake::Travel, -7}};
    double sum = 0;
    for (const auto& [stake, amount] : answer.terms)
        sum += amount * worths.at(stake);
    return sum;
}

/// It waits for the points that the better answer costs, for as long as it may.
std::optional<Action> NextDecision(const RaceGame& game, Aim aim)
{
    const Dilemma* dilemma = game.GetAgenda().Open();
    const std::size_t better =
        WorthOf(dilemma->answers[0], game, aim) > WorthOf(dilemma->answers[1], game, aim) ? 0 : 1;
    return game.CanAnswer(better) ? std::optional(kAnswer(static_cast<int>(better))) : std::nullopt;
}

Wishes WishesFor(Aim aim)
{
    return SplitWords(aim == Aim::Cure ? "testing hospitals airlift team4 labs screening ports checkpoints "
                                         "team5 antivirals briefings vaccine"
                                       : "testing hospitals airlift briefings team4 screening ports "
                                         "checkpoints antivirals team5 vaccine");
}
}

std::optional<Action> Strategist::NextOrder(const ResponseGame& game)
{
    const Aim aim = m_bidding.aim.value_or(game.GetVirus().Has(Trait::InAnimals) ? Aim::Cure : Aim::Contain);
    if (auto dispatch = NextDispatch(game, aim))
        return dispatch;
    if (auto lockdown = m_bidding.shunned == Order::Lockdown ? std::nullopt : NextLockdown(game))
        return lockdown;
    const RaceGame* race = RaceOf(game);
    Wishes wishes = m_bidding.firstWishes;
    std::ranges::copy(WishesFor(aim), std::back_inserter(wishes));
    if (auto spending = race != nullptr && race->GetAgenda().Open() != nullptr ? NextDecision(*race, aim)
                                                                               : NextPurchase(game, wishes))
        return spending;
    if (auto closure = m_bidding.shunned == Order::ClosedBorders ? std::nullopt : NextClosure(game))
        return closure;
    if (auto recall = NextRecall(game, aim))
        return recall;
    return NextLifting(game);
}
}

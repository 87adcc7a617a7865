#include "games/cure/bots/response_bots.h"

#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
/// In days.
constexpr int kLongOutbreak = 30;
/// In thousandths, each day: six a month.
constexpr std::int64_t kManyCarriers = 200;

std::optional<Action> NextOfNovice(const ResponseGame& game)
{
    const std::vector<std::size_t> outbreaks = game.Outbreaks();
    for (const std::size_t country : outbreaks)
        if (const auto team = NearestSpareTeam(game, country);
            team && (game.GetTeams().SentTo(country) == 0 ||
                     (game.GetOrders().Stands(Order::Lockdown, country) && !DaysToStampOut(game, country))))
            return SendAction(*team, country);
    for (const std::size_t country : outbreaks)
        if (!game.GetOrders().Stands(Order::Lockdown, country) &&
            DaysToStampOut(game, country).value_or(kProspectDays) > kLongOutbreak)
            return OrderAction(Order::Lockdown, country, true);
    for (const std::size_t country : outbreaks)
        if (game.GetOrders().Trust() > Orders::kObeyedTrust &&
            !game.GetOrders().Stands(Order::ClosedBorders, country) &&
            game.CanOrder(Order::ClosedBorders, country) && game.Exports(country, false) > kManyCarriers)
            return OrderAction(Order::ClosedBorders, country, true);
    if (auto answer = NextAnswer(game, 1))
        return answer;

    std::vector<Upgrade> choices = game.GetShop().Upgrades();
    std::erase_if(choices, [&](const Upgrade& upgrade) { return !upgrade.Helps() || !game.CanBuy(upgrade); });
    if (choices.empty())
        return NextLabWork(
            game, game.GetVirus().Has(Trait::InAnimals) ? static_cast<int>(game.GetTeams().All().size()) : 0);
    return kBuy(std::string(std::ranges::min(choices, {}, &Upgrade::cost).id));
}
}

std::optional<Action> Scatterer::NextOrder(const ResponseGame& game)
{
    std::optional<Action> order = Strategist::NextOrder(game);
    if (order && (kSend.Match(*order) || kLock.Match(*order) || kClose.Match(*order)))
        order->arguments.back() =
            Random(game.GetSetup().seed, ++m_orders).Below(static_cast<int>(game.Countries().size()));
    return order;
}

std::optional<Action> Jailer::NextOrder(const ResponseGame& game)
{
    if (auto order = NextOfNovice(game))
        return order;
    for (const Order order : kOrders)
        for (std::size_t country = 0; country < game.Countries().size(); ++country)
            if (!game.GetOrders().Stands(order, country) && game.CanOrder(order, country))
                return OrderAction(order, country, true);
    return std::nullopt;
}

std::optional<Action> Novice::NextOrder(const ResponseGame& game)
{
    return NextOfNovice(game);
}

std::optional<Action> RoutineBot::NextOrder(const ResponseGame& game)
{
    if (auto lab = NextLabWork(game, m_routine.labTeams))
        return lab;
    const Orders& orders = game.GetOrders();
    const std::vector<std::size_t> threats = game.Threats();
    for (const std::size_t country : threats)
    {
        const bool isLarge =
            game.Countries()[country].people.Total() * 10'000 >= m_routine.leastShare * game.Totals().Total();
        if (const auto team = NearestSpareTeam(game, country);
            isLarge && team && game.IsFree(*team) && game.GetTeams().SentTo(country) == 0)
            return SendAction(*team, country);
    }
    for (const std::size_t country : threats)
    {
        const bool hasTeam = game.GetTeams().SentTo(country) > 0;
        const Order order = hasTeam ? Order::Lockdown : Order::ClosedBorders;
        if ((hasTeam || m_routine.closesBorders) && !orders.Stands(order, country) &&
            game.CanOrder(order, country) && orders.Trust() > m_routine.leastTrust * Orders::kFullTrust / 100)
            return OrderAction(order, country, true);
    }
    if (auto answer = NextAnswer(game, m_routine.answer))
        return answer;
    return NextPurchase(game, m_routine.wishes);
}
}

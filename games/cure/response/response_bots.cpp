#include "games/cure/response/response_bots.h"

#include "games/cure/response/prospect.h"

namespace cure
{
std::vector<Command> ResponseBot::Decide(const ResponseGame& game)
{
    if (game.Day() > 0)
    {
        const std::optional<Action> order = NextOrder(game);
        return order ? std::vector<Command>{*order} : std::vector<Command>();
    }
    std::vector<Command> opening;
    ResponseGame draft = game;
    const std::size_t most = 2 * game.Countries().size() + 10;
    for (auto order = NextOrder(draft); order && opening.size() < most; order = NextOrder(draft))
        draft.Apply(opening.emplace_back(*order));
    return opening;
}

std::optional<Action> ResponseBot::NextPurchase(const ResponseGame& game) const
{
    for (const std::vector<std::string>& plan : {m_plan, PlanFor(game.GetVirus())})
        for (const std::string& id : plan)
            if (const Upgrade* upgrade = game.GetShop().Find(id);
                upgrade != nullptr && upgrade->Helps() && game.GetShop().Offers(*upgrade))
                return game.CanBuy(*upgrade) ? std::optional(kBuy(id)) : std::nullopt;
    return std::nullopt;
}

std::optional<Action> Strategist::NextOrder(const ResponseGame& game)
{
    for (const auto next : {NextDispatch, NextLockdown})
        if (auto order = next(game))
            return order;
    if (auto purchase = NextPurchase(game))
        return purchase;
    if (auto closure = NextClosure(game))
        return closure;
    return NextLifting(game);
}

std::optional<Action> Scatterer::NextOrder(const ResponseGame& game)
{
    if (auto purchase = NextPurchase(game))
        return purchase;
    if (auto lifting = NextLifting(game))
        return lifting;
    std::optional<Action> order = Strategist::NextOrder(game);
    if (order)
        order->arguments.back() =
            Random(game.GetSetup().seed, ++m_orders).Below(static_cast<int>(game.Countries().size()));
    return order;
}

std::optional<Action> Jailer::NextOrder(const ResponseGame& game)
{
    if (auto dispatch = NextDispatch(game))
        return dispatch;
    if (auto purchase = NextPurchase(game))
        return purchase;
    for (const Order order : kOrders)
        for (std::size_t country = 0; country < game.Countries().size(); ++country)
            if (!game.GetOrders().Stands(order, country) && game.CanOrder(order, country))
                return OrderAction(order, country, true);
    return std::nullopt;
}

std::optional<Action> Novice::NextOrder(const ResponseGame& game)
{
    constexpr std::int64_t highTrust = 60'000;
    const std::vector<std::size_t> outbreaks = game.Outbreaks();
    for (const std::size_t country : outbreaks)
        if (const auto team = NearestFreeTeam(game, country); team && game.GetTeams().SentTo(country) == 0)
            return SendAction(*team, country);
    if (!outbreaks.empty() && game.GetOrders().Trust() > highTrust &&
        !game.GetOrders().Stands(Order::Lockdown, outbreaks.front()))
        return OrderAction(Order::Lockdown, outbreaks.front(), true);

    std::vector<Upgrade> choices = game.GetShop().Upgrades();
    std::erase_if(choices, [&](const Upgrade& upgrade) { return !upgrade.Helps() || !game.CanBuy(upgrade); });
    if (choices.empty())
        return std::nullopt;
    return kBuy(std::string(std::ranges::min(choices, {}, &Upgrade::cost).id));
}
}

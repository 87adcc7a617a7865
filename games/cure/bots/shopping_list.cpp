#include "games/cure/bots/shopping_list.h"

#include "games/core/support/text.h"

namespace cure
{
ShoppingList::ShoppingList(std::string_view ids) : m_ids(SplitWords(ids)) {}

std::vector<Command> ShoppingList::Decide(const CureGame& game)
{
    std::vector<Command> purchases;
    std::int64_t points = game.Points();
    for (const std::string& id : m_ids)
    {
        const Upgrade* upgrade = game.GetShop().Find(id);
        if (upgrade == nullptr || game.GetShop().Owns(id))
            continue;
        points -= upgrade->cost;
        if (points < 0)
            break;
        purchases.emplace_back(kBuy(id));
    }
    return purchases;
}

std::vector<Command> RandomShopper::Decide(const CureGame& game)
{
    std::vector<Upgrade> choices = game.GetShop().Upgrades();
    std::erase_if(choices, [&](const Upgrade& upgrade) { return !game.GetShop().Offers(upgrade); });
    if (choices.empty())
        return {};
    const Upgrade wish = Random(game.GetSetup().seed, m_purchases + 1).Pick(choices);
    if (!game.CanBuy(wish))
        return {};
    ++m_purchases;
    return {kBuy(std::string(wish.id))};
}
}

#include "games/cure/cure_bots.h"

#include "games/core/support/text.h"
#include "games/cure/cure_game.h"

namespace cure
{
namespace
{
Command Buy(const Upgrade& upgrade)
{
    return kBuy(std::string(upgrade.id));
}

/// Saves for each upgrade on its list in turn, and buys it on the day that it can.
class ShoppingList : public BotFor<CureGame>
{
public:
    explicit ShoppingList(std::string_view ids) : m_ids(SplitWords(ids)) {}

private:
    std::vector<Command> Decide(const CureGame& game) override
    {
        std::vector<Command> purchases;
        std::int64_t points = game.Points();
        for (const std::string& id : m_ids)
        {
            if (game.Owns(id))
                continue;
            const Upgrade& upgrade = *std::ranges::find(game.Upgrades(), id, &Upgrade::id);
            points -= upgrade.cost;
            if (points < 0)
                break;
            purchases.push_back(Buy(upgrade));
        }
        return purchases;
    }

    std::vector<std::string> m_ids;
};

/// Sets its heart on any upgrade that is unlocked, saves for it, and then picks another.
class RandomShopper : public BotFor<CureGame>
{
    std::vector<Command> Decide(const CureGame& game) override
    {
        std::vector<Upgrade> choices = game.Upgrades();
        std::erase_if(choices, [&](const Upgrade& upgrade) {
            return game.Owns(upgrade.id) || !game.IsUnlocked(upgrade);
        });
        if (choices.empty())
            return {};
        const Upgrade wish = Random(game.GetSetup().seed, m_purchases + 1).Pick(choices);
        if (!game.CanBuy(wish))
            return {};
        ++m_purchases;
        return {Buy(wish)};
    }

    std::uint64_t m_purchases = 0;
};

std::unique_ptr<Bot> Listing(std::string_view ids)
{
    return std::make_unique<ShoppingList>(ids);
}
}

std::vector<BotType> CureBots()
{
    return {{"best",
             [] {
                 return Listing(
                     "screening advice ports vaccine masks clinics aid antivirals hospitals distancing "
                     "antibodies cure testing tracing checkpoints factories alerts quarantine");
             }},
            {"vaccine",
             [] {
                 return Listing(
                     "advice vaccine aid masks factories distancing clinics antivirals antibodies cure");
             }},
            {"treatment",
             [] {
                 return Listing("screening checkpoints advice masks clinics tracing antivirals distancing "
                                "hospitals antibodies cure");
             }},
            {"random", MakeBot<RandomShopper>},
            {"idle", [] { return Listing(""); }}};
}
}

// A bot that only shops, in a fixed order.
#pragma once

#include "games/core/bot.h"
#include "games/cure/model/cure_game.h"

namespace cure
{
/// Saves for each upgrade on its list in turn, and buys it on the day that it can.
class ShoppingList : public BotFor<CureGame>
{
public:
    /// `ids` are parted by spaces. Those that the game does not have are passed over.
    explicit ShoppingList(std::string_view ids);

    std::vector<Command> Decide(const CureGame& game) override;

private:
    std::vector<std::string> m_ids;
};

/// Sets its heart on any upgrade that is unlocked, saves for it, and then picks another.
class RandomShopper : public BotFor<CureGame>
{
    std::vector<Command> Decide(const CureGame& game) override;

    std::uint64_t m_purchases = 0;
};
}

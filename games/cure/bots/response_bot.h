// The base of Response's bots. They see what a player sees, and after the first day they give one order a day
// at most.
#pragma once

#include "games/core/bot.h"
#include "games/cure/race/race_game.h"

namespace cure
{
/// The ids of upgrades, in the order in which to buy them.
using Wishes = std::vector<std::string>;

class ResponseBot : public BotFor<ResponseGame>
{
protected:
    virtual std::optional<Action> NextOrder(const ResponseGame& game) = 0;

private:
    std::vector<Command> Decide(const ResponseGame& game) final;
};

/// Saves for the first wish that is on offer and can help, and keeps `reserve` points in hand.
std::optional<Action> NextPurchase(const ResponseGame& game, const Wishes& wishes, std::int64_t reserve = 0);
/// That answer to the open dilemma, or the other if it cannot be paid for.
std::optional<Action> NextAnswer(const ResponseGame& game, std::size_t preferred);
/// Sends a free team to a laboratory, unless `most` are there.
std::optional<Action> NextLabWork(const ResponseGame& game, int most);
}

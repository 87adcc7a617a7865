// Bots for Response. They see what a player sees, and after the first day they give one order a day at most.
#pragma once

#include "games/core/bot.h"
#include "games/cure/response/response_game.h"

namespace cure
{
class ResponseBot : public BotFor<ResponseGame>
{
public:
    /// `plan`: the ids of the upgrades to buy first, in order. Those that cannot help are passed over.
    explicit ResponseBot(std::vector<std::string> plan = {}) : m_plan(std::move(plan)) {}

protected:
    virtual std::optional<Action> NextOrder(const ResponseGame& game) = 0;

    /// From the plan, and then from the one that suits the virus.
    std::optional<Action> NextPurchase(const ResponseGame& game) const;

private:
    std::vector<Command> Decide(const ResponseGame& game) final;

    std::vector<std::string> m_plan;
};

/// Plays by strategy.cpp.
class Strategist : public ResponseBot
{
public:
    using ResponseBot::ResponseBot;

protected:
    std::optional<Action> NextOrder(const ResponseGame& game) override;
};

/// The strategist, with each team and each new order sent to a random country.
class Scatterer : public Strategist
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;

    std::uint64_t m_orders = 0;
};

/// Locks and closes every country, and sends teams and shops as the strategist does.
class Jailer : public ResponseBot
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;
};

/// A newcomer's rules: a free team goes to the largest outbreak that has none; the largest outbreak is locked
/// down while trust is high; and the cheapest upgrade that helps is bought.
class Novice : public ResponseBot
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;
};

/// Gives no order on the map.
class Shopper : public ResponseBot
{
public:
    using ResponseBot::ResponseBot;

private:
    std::optional<Action> NextOrder(const ResponseGame& game) override { return NextPurchase(game); }
};

/// The next order of each kind that the strategist would give.
std::optional<Action> NextDispatch(const ResponseGame& game);
std::optional<Action> NextLockdown(const ResponseGame& game);
std::optional<Action> NextClosure(const ResponseGame& game);
std::optional<Action> NextLifting(const ResponseGame& game);

/// The ids of the upgrades that suit the virus, in the order in which to buy them.
std::vector<std::string> PlanFor(Virus virus);
}

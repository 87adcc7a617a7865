// The bots that `best` is measured against.
#pragma once

#include "games/cure/bots/strategist.h"

namespace cure
{
/// The strategist, with each team and each new order sent to a random country.
class Scatterer : public Strategist
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;

    std::uint64_t m_orders = 0;
};

/// Locks and closes every country, and otherwise plays as the novice does.
class Jailer : public ResponseBot
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;
};

/// A newcomer's rules. A team goes to the largest outbreak that has none, or that even a lockdown does not
/// end; and otherwise to a laboratory, if the virus lives in animals. An outbreak that will last long is
/// locked down, and one that sends out many carriers is closed. The cheapest upgrade is bought, and a dilemma
/// gets its second answer.
class Novice : public ResponseBot
{
    std::optional<Action> NextOrder(const ResponseGame& game) override;
};

/// Gives no order on the map.
class Shopper : public ResponseBot
{
public:
    explicit Shopper(Wishes wishes) : m_wishes(std::move(wishes)) {}

private:
    std::optional<Action> NextOrder(const ResponseGame& game) override
    {
        return NextPurchase(game, m_wishes);
    }

    Wishes m_wishes;
};

/// One way to play every game, whatever the virus and however things stand.
struct Routine
{
    /// Of the three that screen a route, only the virus's own can help, and is bought.
    Wishes wishes{"screening",  "ports", "checkpoints", "vaccine", "team4",     "hospitals",
                  "antivirals", "team5", "labs",        "airlift", "briefings", "testing"};
    int leastShare = 130;  ///< In ten-thousandths of all people: no team goes to a smaller country. On the
                           ///< world, 100 million.
    int leastTrust = 0;    ///< Where a team works there is a lockdown, if trust is above this.
    int labTeams = 0;
    bool closesBorders = false;  ///< Of each outbreak that has no team.
    std::size_t answer = 0;
};

class RoutineBot : public ResponseBot
{
public:
    explicit RoutineBot(Routine routine = {}) : m_routine(std::move(routine)) {}

private:
    std::optional<Action> NextOrder(const ResponseGame& game) override;

    Routine m_routine;
};
}

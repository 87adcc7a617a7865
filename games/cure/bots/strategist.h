// The best bot for Response. docs/algorithms.md explains how it plays.
#pragma once

#include "games/cure/bots/response_bot.h"

namespace cure
{
enum class Aim : std::uint8_t
{
    Contain,
    Cure
};

/// Where a measurement makes the strategist depart from its own judgement.
struct Bidding
{
    std::optional<Aim> aim;
    Wishes firstWishes;
    std::optional<Order> shunned;  ///< It never gives this order.
};

class Strategist : public ResponseBot
{
public:
    explicit Strategist(Bidding bidding = {}) : m_bidding(std::move(bidding)) {}

protected:
    std::optional<Action> NextOrder(const ResponseGame& game) override;

private:
    Bidding m_bidding;
};
}

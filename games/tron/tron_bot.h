// The computer's riders.
#pragma once

#include "games/core/bot.h"
#include "games/tron/engine.h"
#include "games/tron/style.h"
#include "games/tron/tron_game.h"

namespace tron
{
/// A bot that says where its rider is to go next.
class RiderBot : public Bot
{
public:
    std::vector<Command> Play(const Game& game, int seat) final;

private:
    virtual Direction Choose(const TronGame& game, std::size_t rider) = 0;
    /// It is asked only when the rider is to go straight on, and has the charge.
    virtual bool WantsBoost(const TronGame& /*game*/, std::size_t /*rider*/) { return false; }
};

class TronBot : public RiderBot
{
public:
    explicit TronBot(Pilot strength) : m_strength(strength) {}

private:
    Direction Choose(const TronGame& game, std::size_t rider) override;
    bool WantsBoost(const TronGame& game, std::size_t rider) override;

    Style StyleIn(const TronGame& game) const;
    std::optional<Direction> Think(const TronGame& game, std::size_t rider, Random& random);

    Pilot m_strength;
    Engine m_engine;
};
}

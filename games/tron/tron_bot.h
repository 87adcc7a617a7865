// The computer's riders.
#pragma once

#include "games/core/bot.h"
#include "games/tron/engine.h"
#include "games/tron/style.h"
#include "games/tron/tron_game.h"

namespace tron
{
class TronBot : public Bot
{
public:
    explicit TronBot(Pilot strength) : m_strength(strength) {}

    std::vector<Command> Play(const Game& game, int seat) override;

private:
    Direction Choose(const TronGame& game, std::size_t rider);
    /// It is asked only when the rider is to go straight on, and has the charge.
    bool WantsBoost(const TronGame& game, std::size_t rider);

    Style StyleIn(const TronGame& game) const;
    std::optional<Direction> Think(const TronGame& game, std::size_t rider, Random& random);

    Pilot m_strength;
    Engine m_engine;
};
}

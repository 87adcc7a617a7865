// The computer's riders.
#pragma once

#include "games/core/bot.h"
#include "games/tron/engine.h"
#include "games/tron/tron_game.h"

namespace tron
{
/// Steers each rider whose pilot is not a person.
class TronBot : public BotFor<TronGame>
{
public:
    /// As a stand-in, it takes the riders that the game leaves to people, and only those.
    TronBot(std::array<Pilot, 2> pilots, bool isStandIn) : m_pilots(pilots), m_isStandIn(isStandIn) {}

private:
    std::vector<Command> Decide(const TronGame& game) override;
    Direction Choose(const TronGame& game, std::size_t rider);

    std::array<Pilot, 2> m_pilots;
    bool m_isStandIn;
    std::array<Engine, 2> m_engines;
};
}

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
    TronBot() = default;
    /// A stand-in takes the riders that the game leaves to people, and only those: rider one at this
    /// strength, and any other at Normal.
    explicit TronBot(Pilot standIn) : m_standIn(standIn) {}

private:
    std::vector<Command> Decide(const TronGame& game) override;
    Pilot StrengthOf(const TronGame& game, std::size_t rider) const;
    Direction Choose(const TronGame& game, std::size_t rider);

    std::optional<Pilot> m_standIn;
    std::array<Engine, kMostPlayers> m_engines;
};
}

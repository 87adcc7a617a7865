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

    /// Where that rider would go next at that strength.
    Direction Choose(const TronGame& game, std::size_t rider, Pilot strength);

private:
    std::vector<Command> Decide(const TronGame& game) override;
    Pilot StrengthOf(const TronGame& game, std::size_t rider) const;

    std::optional<Pilot> m_standIn;
    std::array<Engine, kMostPlayers> m_engines;
};
}

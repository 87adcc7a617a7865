// The computer's riders.
#pragma once

#include "games/core/bot.h"
#include "games/tron/engine.h"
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
};

class TronBot : public RiderBot
{
public:
    explicit TronBot(Pilot strength) : m_strength(strength) {}

private:
    Direction Choose(const TronGame& game, std::size_t rider) override;

    Pilot m_strength;
    Engine m_engine;
};
}

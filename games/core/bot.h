// A bot is only another source of commands.
#pragma once

#include "games/core/game.h"

class Bot
{
public:
    virtual ~Bot() = default;

    /// Called once before each tick.
    virtual std::vector<Command> Play(const Game& game) = 0;
};

/// A bot for one kind of game.
template <class Rules>
class BotFor : public Bot
{
public:
    std::vector<Command> Play(const Game& game) final { return Decide(dynamic_cast<const Rules&>(game)); }

private:
    virtual std::vector<Command> Decide(const Rules& game) = 0;
};

struct BotType
{
    std::string name;
    std::unique_ptr<Bot> (*make)() = nullptr;
};

template <class Kind>
std::unique_ptr<Bot> MakeBot()
{
    return std::make_unique<Kind>();
}

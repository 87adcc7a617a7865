// A bot is only another source of commands.
#pragma once

#include "games/core/game.h"
#include "games/core/support/failure.h"

/// A bot throws it to give up. Its cause is a clause about the bot, such as "it gave no answer in time".
class Forfeit : public Failure
{
public:
    using Failure::Failure;
};

class Bot
{
public:
    virtual ~Bot() = default;

    /// Called once before each tick, always for the same seat.
    virtual std::vector<Command> Play(const Game& game, int seat) = 0;
};

/// A bot for one kind of game, which has a single seat.
template <class Kind>
class BotFor : public Bot
{
public:
    std::vector<Command> Play(const Game& game, int /*seat*/) final { return Decide(game.As<Kind>()); }

private:
    virtual std::vector<Command> Decide(const Kind& game) = 0;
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

// A bot is only another source of commands.
#pragma once

#include "games/core/game.h"

#include <stdexcept>

/// A bot throws it to give up. Its message completes a sentence that begins with the bot's name.
class Forfeit : public std::runtime_error
{
public:
    using std::runtime_error::runtime_error;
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

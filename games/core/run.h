// A game together with the log of its commands. The window, the console and the tests all play through it.
#pragma once

#include "games/core/game_type.h"

/// A command given before tick `tick + 1`, and again before each of the next `repeat - 1` ticks.
struct LoggedCommand
{
    std::int64_t tick = 0;
    Command command;
    std::int64_t repeat = 1;
};

using CommandLog = std::vector<LoggedCommand>;

class Run
{
public:
    Run(const GameType& type, Setup setup);
    Run(const Run& other);
    Run(Run&&) = default;
    Run& operator=(Run&&) = default;

    const GameType& Type() const { return *m_type; }
    const Game& GetGame() const { return *m_game; }
    const CommandLog& Log() const { return m_log; }

    template <class Rules>
    const Rules& As() const
    {
        return dynamic_cast<const Rules&>(*m_game);
    }

    Events Apply(const Command& command);
    Events Tick() { return m_game->Tick(); }

    /// Applies the commands, then runs one tick.
    Events Step(const std::vector<Command>& commands);

    /// Lets the bot play until the game ends or has run that many ticks in all.
    void PlayOut(Bot& bot, std::int64_t lastTick);

private:
    const GameType* m_type;
    std::unique_ptr<Game> m_game;
    CommandLog m_log;
};

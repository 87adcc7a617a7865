// A game together with the log of its commands. A Session plays it.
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
    /// A copy of a game that those commands have led to.
    Run(const GameType& type, const Game& game, CommandLog log)
        : m_type(&type), m_game(game.Clone()), m_log(std::move(log))
    {
    }
    Run(const Run& other) : Run(*other.m_type, *other.m_game, other.m_log) {}
    Run(Run&&) = default;
    Run& operator=(Run&&) = default;

    const GameType& Type() const { return *m_type; }
    const Game& GetGame() const { return *m_game; }
    const CommandLog& Log() const { return m_log; }

    Events Apply(const Command& command);
    Events Tick() { return m_game->Tick(); }

    /// Applies the commands, then runs one tick.
    Events Step(const std::vector<Command>& commands);

private:
    const GameType* m_type;
    std::unique_ptr<Game> m_game;
    CommandLog m_log;
};

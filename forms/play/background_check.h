// Checks a level on another thread while it is being drawn.
#pragma once

#include "games/core/game_type.h"

#include <future>

/// A level that is malformed comes back as unplayable, with the cause.
Verdict VerdictOn(const GameType& type, const Level& level);

/// One check runs at a time, and only the verdict on the latest level is given out. Destroying it waits for
/// the check that is running.
class BackgroundCheck
{
public:
    explicit BackgroundCheck(const GameType& type) : m_type(type) {}

    void Request(Level level) { m_waiting = std::move(level); }

    bool IsRunning() const;

    /// Never waits. Call it until it gives a verdict.
    std::optional<Verdict> Poll();

private:
    const GameType& m_type;
    std::optional<Level> m_waiting;
    std::future<Verdict> m_running;
};

// Plays a replay forward, and seeks to any tick of it.
#pragma once

#include "games/core/replay/replay.h"

class ReplayPlayer
{
public:
    /// Plays it through once, keeping checkpoints. Throws InputError if it does not give its recorded result.
    explicit ReplayPlayer(Replay replay);

    const Replay& GetReplay() const { return m_replay; }
    const Game& GetGame() const { return *m_now.game; }
    bool IsAtEnd() const { return GetGame().IsOver() || GetGame().Ticks() >= m_replay.ticks; }

    Events Tick();

    /// Starts from the last checkpoint before the tick, so that the cost does not grow with the tick.
    void Seek(std::int64_t tick);

private:
    struct Position
    {
        std::unique_ptr<Game> game;
        LogCursor cursor;

        Position Copy() const { return {game->Clone(), cursor}; }
    };

    Replay m_replay;
    std::int64_t m_ticksApart;
    Position m_now;
    std::vector<Position> m_checkpoints;
};

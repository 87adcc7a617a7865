// Plays a replay again. A replay is no Seat, because it goes back as well as forward.
#pragma once

#include "games/core/replay/replay.h"

/// A replay's game at one of its ticks. It must not outlive the replay.
class Playhead
{
public:
    /// `watch` is called before each command and each tick, and may throw to end a replay that takes too
    /// long.
    explicit Playhead(
        const Replay& replay, std::function<void()> watch = [] {});
    Playhead(const Playhead& other)
        : m_replay(other.m_replay), m_game(other.m_game->Clone()), m_next(other.m_next),
          m_events(other.m_events), m_watch(other.m_watch)
    {
    }
    Playhead& operator=(Playhead&&) = default;

    const Game& GetGame() const { return *m_game; }
    bool IsAtEnd() const { return m_game->IsOver() || m_game->Ticks() >= m_replay->ticks; }
    /// Of this tick, and of the commands that were given after it.
    const Events& GetEvents() const { return m_events; }

    void Advance();

private:
    void ApplyDueCommands();

    const Replay* m_replay;
    std::unique_ptr<Game> m_game;
    std::size_t m_next = 0;  ///< In the log.
    Events m_events;
    std::function<void()> m_watch;
};

/// Plays the replay to its end.
Run PlayBack(const Replay& replay);
/// Likewise. Throws like RequireRecordedResult.
Run Verified(const Replay& replay);

/// A whole replay, to move about in.
class Timeline
{
public:
    /// Plays it through once. Throws InputError if it does not give its recorded result.
    explicit Timeline(Replay replay);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;

    const Replay& GetReplay() const { return m_replay; }
    const Game& GetGame() const { return m_now.GetGame(); }
    bool IsAtEnd() const { return m_now.IsAtEnd(); }
    /// For each tick at which anything happens.
    const std::map<std::int64_t, Events>& EventsByTick() const { return m_events; }

    /// Neither goes past its end of the replay.
    Events StepForward();
    void StepBack() { Seek(GetGame().Ticks() - 1); }
    /// Starts from the last checkpoint before the tick, so that the cost does not grow with the tick.
    void Seek(std::int64_t tick);

private:
    Replay m_replay;
    std::int64_t m_ticksApart;
    Playhead m_now;
    std::vector<Playhead> m_checkpoints;
    std::map<std::int64_t, Events> m_events;
};

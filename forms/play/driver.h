// What a form plays through: the player's own run, a demo or a replay.
#pragma once

#include "forms/play/held_keys.h"
#include "forms/play/play_clock.h"
#include "games/core/replay/replay.h"
#include "games/core/session.h"

#include <utility>

class Driver
{
public:
    virtual ~Driver() = default;

    virtual const Game& GetGame() const = 0;
    virtual bool IsFinished() const { return GetGame().IsOver(); }

    /// A replay has only the second, and any other game only the first.
    virtual const Run* GetRun() const { return nullptr; }
    virtual const Replay* GetReplay() const { return nullptr; }

    /// The player's command. One for a piece that the player does not steer is ignored.
    virtual void Apply(const Command& /*command*/) {}

    /// Only a replay can go to another tick.
    virtual void Seek(std::int64_t /*tick*/) {}

    /// Runs the ticks that are due. It never waits.
    virtual void Advance(PlayClock& clock, HeldKeys& keys) = 0;

    /// Takes up what other threads have done. Until the next call, the game and the run stay as they are.
    virtual void Refresh() {}

    /// Called after every change, as the clock may have started, stopped or changed speed.
    virtual void KeepPaceWith(const PlayClock& /*clock*/) {}

    virtual double TickFraction(const PlayClock& clock) const { return clock.TickFraction(); }

    /// Real time spent in the level, without pauses.
    virtual Milliseconds PlayTime() const { return GetGame().ElapsedInLevel(); }

    /// What has happened in the game since the last call.
    Events TakeEvents() { return std::exchange(m_events, {}); }

protected:
    void Note(const Events& events) { Append(m_events, events); }

private:
    Events m_events;
};

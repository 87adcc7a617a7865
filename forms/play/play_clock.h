// Turns real time into ticks, and keeps track of whether play is going on at all.
#pragma once

#include <chrono>

enum class Phase
{
    Ready,
    Countdown,
    Playing,
    Over
};

/// It is told how much time has passed, and never reads a clock, so that tests can drive it.
class PlayClock
{
public:
    using Duration = std::chrono::microseconds;

    static constexpr Duration kCountdownBeat = std::chrono::milliseconds(500);
    static constexpr int kCountdownBeats = 3;

    /// A longer gap between frames, as when a laptop sleeps, pauses instead of being caught up.
    static constexpr Duration kLongestGap = std::chrono::seconds(1);

    void Reset(Duration tickLength, bool countsDown);
    void SetTickLength(Duration tickLength) { m_tickLength = tickLength; }
    void Begin();
    /// Goes back to the Ready phase.
    void Wait();
    void Finish();

    /// The player's pause, which the menus show with a check mark.
    void SetPaused(bool paused);

    /// An open menu, dialog or colour frame stops the clock without being a pause. Holds nest.
    void Hold();
    void Release();

    /// Counts down again before the next tick, if this game counts down at all.
    void Interrupt();

    /// How many times faster than real time the ticks come.
    void SetSpeed(double speed) { m_speed = speed; }
    double Speed() const { return m_speed; }

    void Advance(Duration passed);
    bool IsTickDue() const { return AcceptsCommands() && m_banked >= m_tickLength; }
    void TakeTick() { m_banked -= m_tickLength; }

    /// The game is then shown at the end of its last tick, and not on the way there.
    void FillTick() { m_banked = m_tickLength; }

    /// Forgets the time owed beyond one tick, for when a tick has had to wait.
    void DropBacklog();

    Phase GetPhase() const { return m_phase; }
    bool CountsDown() const { return m_countsDown; }
    bool IsPaused() const { return m_paused; }
    bool IsHeld() const { return m_holds > 0; }
    bool IsStopped() const { return m_paused || IsHeld(); }
    bool AcceptsCommands() const { return m_phase == Phase::Playing && !IsStopped(); }
    bool NeedsFrames() const
    {
        return (m_phase == Phase::Playing || m_phase == Phase::Countdown) && !IsStopped();
    }

    /// 3, 2 or 1 during the countdown.
    int Count() const;

    /// How far the next tick has come, from 0 to 1.
    double TickFraction() const;

private:
    bool m_countsDown = false;
    Phase m_phase = Phase::Ready;
    bool m_paused = false;
    int m_holds = 0;
    double m_speed = 1;
    Duration m_tickLength = std::chrono::milliseconds(20);
    Duration m_banked{};
    Duration m_countdown{};
};

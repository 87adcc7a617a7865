// Runs a game's clock on one thread and its rules on another, so that the interface is never blocked.
#pragma once

#include "forms/play/driver.h"

#include <condition_variable>
#include <mutex>
#include <thread>

/// The interface reads immutable snapshots. Commands are logged at the tick that they reach the rules,
/// so the result depends on that log alone and never on the threads' timing.
class ThreadedDriver : public Driver
{
public:
    /// Both are called on a worker thread. After a failure, the game stands still.
    struct Listener
    {
        std::function<void()> onCommandDone;
        std::function<void(const Message&)> onFailure;
    };

    ThreadedDriver(Session session, Listener listener);
    ~ThreadedDriver() override;

    const Game& GetGame() const override { return m_shown->GetGame(); }
    const Run* GetRun() const override { return m_shown.get(); }
    void Apply(const Command& command) override;
    void Advance(PlayClock& clock, HeldKeys& keys) override;
    void KeepPaceWith(const PlayClock& clock) override;
    double TickFraction(const PlayClock& /*clock*/) const override { return m_shownFraction; }
    Milliseconds PlayTime() const override { return m_shownTime; }

    /// Runs all the ticks that are left at once, whatever the clock does. It is for a game that ends by
    /// itself.
    void PlayToEnd();

    /// Takes up the latest snapshot.
    void Refresh() override;

private:
    using Clock = std::chrono::steady_clock;
    using Seconds = std::chrono::duration<double>;

    void Guarded(void (ThreadedDriver::*work)());
    void KeepTime();
    void Simulate();

    // The interface thread's own.
    std::shared_ptr<const Run> m_shown;
    double m_shownFraction = 0;
    Milliseconds m_shownTime{};

    // The simulation thread's own.
    Session m_session;

    const Listener m_listener;
    const Seconds m_tickLength;

    // Shared, under the mutex, which is never held for longer than it takes to copy these.
    std::mutex m_mutex;
    std::condition_variable m_clockChanged;
    std::condition_variable m_workArrived;
    bool m_isStopping = false;  ///< Not a stop token: with MinGW, waiting on one can hang.
    double m_speed = 0;         ///< 0 while the clock is stopped.
    Seconds m_realTime;
    double m_fraction = 0;
    std::int64_t m_ticksDue = 0;
    bool m_playsToEnd = false;
    std::vector<Command> m_commands;
    std::shared_ptr<const Run> m_latest;
    Events m_latestEvents;

    // Last, so that everything that they use is there when they start.
    std::thread m_clockThread;
    std::thread m_simulationThread;
};

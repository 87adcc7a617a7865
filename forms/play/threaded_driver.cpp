#include "forms/play/threaded_driver.h"

#include <cmath>
#include <utility>

namespace
{
constexpr Milliseconds kClockStep{10};
}

ThreadedDriver::ThreadedDriver(Session session, Listener listener)
    : m_shown(std::make_shared<const Run>(session.GetRun())), m_shownTime(GetGame().Elapsed()),
      m_session(std::move(session)), m_listener(std::move(listener)), m_tickLength(GetGame().TickLength()),
      m_realTime(m_shownTime), m_latest(m_shown),
      m_clockThread([this] { Guarded(&ThreadedDriver::KeepTime); }),
      m_simulationThread([this] { Guarded(&ThreadedDriver::Simulate); })
{
}

ThreadedDriver::~ThreadedDriver()
{
    {
        const std::lock_guard lock(m_mutex);
        m_isStopping = true;
        m_clockChanged.notify_one();
        m_workArrived.notify_one();
    }
    m_clockThread.join();
    m_simulationThread.join();
}

void ThreadedDriver::Apply(const Command& command)
{
    if (std::holds_alternative<Steer>(command))
        return;
    const std::lock_guard lock(m_mutex);
    m_commands.push_back(command);
    m_workArrived.notify_one();
}

void ThreadedDriver::PlayToEnd()
{
    const std::lock_guard lock(m_mutex);
    m_playsToEnd = true;
    m_workArrived.notify_one();
}

void ThreadedDriver::Advance(PlayClock& clock, HeldKeys& /*keys*/)
{
    clock.DropBacklog();  // the clock thread keeps the count
}

void ThreadedDriver::KeepPaceWith(const PlayClock& clock)
{
    const double speed = clock.AcceptsCommands() ? clock.Speed() : 0;
    const std::lock_guard lock(m_mutex);
    if (std::exchange(m_speed, speed) != speed)
        m_clockChanged.notify_one();
}

void ThreadedDriver::Refresh()
{
    const std::lock_guard lock(m_mutex);
    m_shown = m_latest;
    Note(std::exchange(m_latestEvents, {}));
    m_shownFraction = m_ticksDue > 0 ? 1 : m_fraction;
    m_shownTime = std::chrono::floor<Milliseconds>(m_realTime);
}

void ThreadedDriver::Guarded(void (ThreadedDriver::*work)())
{
    try
    {
        (this->*work)();
    }
    catch (const std::exception& error)
    {
        m_listener.onFailure(CauseOf(error));
    }
}

void ThreadedDriver::KeepTime()
{
    std::unique_lock lock(m_mutex);
    for (;;)
    {
        m_clockChanged.wait(lock, [&] { return m_isStopping || m_speed > 0; });
        if (m_isStopping)
            return;
        const double speed = m_speed;
        const Clock::time_point began = Clock::now();
        lock.unlock();
        std::this_thread::sleep_for(kClockStep);
        lock.lock();
        const Seconds passed = Clock::now() - began;
        if (passed > PlayClock::kLongestGap)
            continue;  // the PC slept

        m_realTime += passed;
        double whole = 0;
        m_fraction = std::modf(m_fraction + passed * speed / m_tickLength, &whole);
        m_ticksDue += static_cast<std::int64_t>(whole);
        if (whole > 0)
            m_workArrived.notify_one();
    }
}

void ThreadedDriver::Simulate()
{
    std::unique_lock lock(m_mutex);
    for (;;)
    {
        m_workArrived.wait(
            lock, [&] { return m_isStopping || m_ticksDue > 0 || m_playsToEnd || !m_commands.empty(); });
        if (m_isStopping)
            return;
        const std::vector<Command> commands = std::exchange(m_commands, {});
        const bool isTickDue = m_ticksDue > 0;
        const bool playsToEnd = std::exchange(m_playsToEnd, false);
        lock.unlock();

        Events events;
        for (const Command& command : commands)
            if (m_session.Accepts(command))
                Append(events, m_session.Give(command));
        if (isTickDue)
            Append(events, m_session.Step());
        while (playsToEnd && !m_session.IsOver())
            events = m_session.Step();  // only the last day is seen and heard
        auto snapshot = std::make_shared<const Run>(m_session.GetRun());

        lock.lock();
        m_latest.swap(snapshot);
        Append(m_latestEvents, events);
        m_ticksDue -= isTickDue ? 1 : 0;
        lock.unlock();
        snapshot.reset();
        if (playsToEnd || !commands.empty())
            m_listener.onCommandDone();
        lock.lock();
    }
}

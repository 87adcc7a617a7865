// Plays a schedule on all cores. Its owner takes the reports as they come.
#pragma once

#include "forms/programs/referee.h"

#include <condition_variable>
#include <thread>

class Tournament
{
public:
    /// Gets each game as soon as it is over, on any thread. It may take the replay and the log away, to save
    /// them.
    using Recorder = std::function<void(GameReport&)>;

    /// It begins at once.
    Tournament(Schedule schedule, Keeping keeping, Recorder recorder = {});
    ~Tournament() { Stop(); }

    const Schedule& GetSchedule() const { return m_schedule; }

    /// In the order of the schedule. It waits that long if there are none yet.
    std::vector<GameReport> TakeReports(Milliseconds patience);
    /// Whether every report that there will be has been taken.
    bool IsOver();
    /// Throws what has stopped it, if that was an error.
    void ThrowFailure();

    /// The games in progress are dropped. It does not wait for that.
    void Stop() { m_stop.request_stop(); }

private:
    void Work();
    std::optional<std::size_t> NextGame();

    Schedule m_schedule;
    Recorder m_recorder;
    std::size_t m_working;
    Referee m_referee;
    std::stop_source m_stop;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::size_t m_begun = 0;
    std::size_t m_taken = 0;
    std::map<std::size_t, GameReport> m_finished;
    std::exception_ptr m_failure;

    std::vector<std::jthread> m_workers;  ///< Last, as they must end first.
};

#include "forms/programs/tournament.h"

#include "forms/programs/bot_process.h"

Tournament::Tournament(Schedule schedule, Keeping keeping, Recorder recorder)
    : m_schedule(std::move(schedule)), m_recorder(std::move(recorder)),
      // In a game only one side thinks at a time, so a game needs one core.
      m_working(std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, m_schedule.Size())),
      m_referee(m_schedule, keeping, m_working > 1)
{
    const std::lock_guard lock(m_mutex);
    while (m_workers.size() < m_working)
        m_workers.emplace_back([this] { Work(); });
}

std::optional<std::size_t> Tournament::NextGame()
{
    const std::lock_guard lock(m_mutex);
    return m_begun < m_schedule.Size() ? std::optional(m_begun++) : std::nullopt;
}

void Tournament::Work()
{
    std::exception_ptr failure;
    try
    {
        while (const std::optional<std::size_t> index = NextGame())
        {
            GameReport report = m_referee.Play(*index, m_stop.get_token());
            if (m_recorder)
                m_recorder(report);
            const std::lock_guard lock(m_mutex);
            m_finished.emplace(*index, std::move(report));
            m_changed.notify_all();
        }
    }
    catch (const Cancelled&)
    {
    }
    catch (const std::exception&)
    {
        failure = std::current_exception();
        Stop();
    }
    const std::lock_guard lock(m_mutex);
    m_failure = m_failure ? m_failure : failure;
    --m_working;
    m_changed.notify_all();
}

std::vector<GameReport> Tournament::TakeReports(Milliseconds patience)
{
    std::unique_lock lock(m_mutex);
    const auto isNextThere = [this] { return m_finished.contains(m_taken) || m_working == 0; };
    m_changed.wait_for(lock, patience, isNextThere);
    std::vector<GameReport> reports;
    for (; !m_finished.empty() && isNextThere(); ++m_taken)  // a stop leaves gaps
        reports.push_back(std::move(m_finished.extract(m_finished.begin()).mapped()));
    return reports;
}

bool Tournament::IsOver()
{
    const std::lock_guard lock(m_mutex);
    return m_working == 0 && m_finished.empty();
}

void Tournament::ThrowFailure()
{
    const std::lock_guard lock(m_mutex);
    if (m_failure)
        std::rethrow_exception(m_failure);
}

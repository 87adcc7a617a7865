#include "forms/programs/rehearsal_driver.h"

RehearsalDriver::RehearsalDriver(Run run, const std::vector<Entrant>& entrants)
    : m_hasPerson(std::holds_alternative<AtTheKeys>(entrants.back().brain)),
      m_tickLength(run.GetGame().TickLength()), m_rehearsal(std::move(run), entrants)
{
    m_clock.Reset(m_tickLength, m_hasPerson);
    m_clock.Begin();
    m_clock.SetPaused(true);
}

void RehearsalDriver::GoOn()
{
    m_followsLatest = true;
    m_clock.SetPaused(false);
}

void RehearsalDriver::Pause()
{
    m_clock.SetPaused(true);
    m_rehearsal.Allow(0);
    m_progress.isBusy = true;  // a move may be under way, so there must be another look
}

void RehearsalDriver::Step()
{
    if (m_shown < m_progress.last && !m_followsLatest)
        return Show(m_shown + 1);
    Pause();
    m_followsLatest = true;
    m_rehearsal.Allow(1);
}

void RehearsalDriver::Show(std::size_t move)
{
    Pause();
    m_shown = std::clamp(move, m_progress.first, m_progress.last);
    m_followsLatest = false;
    m_sinceShown = m_tickLength;
}

void RehearsalDriver::Advance(PlayClock::Duration passed)
{
    const std::size_t lastBefore = std::exchange(m_progress, m_rehearsal.GetProgress()).last;
    m_sinceMove = m_progress.last == lastBefore ? m_sinceMove + passed : PlayClock::Duration();
    m_sinceShown += std::chrono::round<PlayClock::Duration>(passed * m_clock.Speed());
    if (m_followsLatest && std::exchange(m_shown, m_progress.last) != m_progress.last)
        m_sinceShown = {};
    if (m_progress.outcome)
        return m_clock.Finish();

    m_clock.Advance(std::min(passed, PlayClock::kLongestGap));
    std::size_t due = 0;
    for (; m_clock.IsTickDue(); m_clock.TakeTick())
        ++due;
    if (due > 0)  // a slow program holds the game up, and is not hurried afterwards
        m_rehearsal.Allow(due);
}

double RehearsalDriver::Fraction() const
{
    // A long tick, such as Cure's day, is not worth waiting for after a step.
    constexpr PlayClock::Duration kLongestStep = Milliseconds(120);
    const PlayClock::Duration length = IsRunning() ? m_tickLength : std::min(m_tickLength, kLongestStep);
    return std::min(1.0, std::chrono::duration<double>(m_sinceShown) / length);
}

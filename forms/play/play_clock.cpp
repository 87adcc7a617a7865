#include "forms/play/play_clock.h"

#include <algorithm>

void PlayClock::Reset(Duration tickLength, bool countsDown)
{
    m_countsDown = countsDown;
    m_tickLength = tickLength;
    m_paused = false;
    Wait();
}

void PlayClock::Wait()
{
    m_banked = {};
    m_phase = Phase::Ready;
}

void PlayClock::Begin()
{
    if (m_phase == Phase::Ready)
        m_phase = Phase::Playing;
}

void PlayClock::Finish()
{
    m_phase = Phase::Over;
    m_paused = false;
}

void PlayClock::SetPaused(bool paused)
{
    m_paused = paused;
    if (paused)
        Interrupt();
}

void PlayClock::Hold()
{
    ++m_holds;
    Interrupt();
}

void PlayClock::Release()
{
    m_holds = std::max(m_holds - 1, 0);
}

void PlayClock::Interrupt()
{
    if (!m_countsDown || m_phase == Phase::Ready || m_phase == Phase::Over)
        return;
    m_phase = Phase::Countdown;
    m_countdown = kCountdownBeats * kCountdownBeat;
}

void PlayClock::Advance(Duration passed)
{
    if (!NeedsFrames())
        return;
    if (passed > kLongestGap)
        SetPaused(true);
    else if (m_phase == Phase::Playing)
        m_banked += std::chrono::round<Duration>(passed * m_speed);
    else if ((m_countdown -= passed) <= Duration::zero())
        m_phase = Phase::Playing;
}

void PlayClock::DropBacklog()
{
    m_banked = std::min(m_banked, m_tickLength);
}

int PlayClock::Count() const
{
    return static_cast<int>((m_countdown + kCountdownBeat - Duration(1)) / kCountdownBeat);
}

double PlayClock::TickFraction() const
{
    if (m_phase == Phase::Over)
        return 1;
    return std::min(1.0, std::chrono::duration<double>(m_banked) / m_tickLength);
}

#include "forms/common/session.h"

namespace
{
/// Windows rounds a timer up to a multiple of 15.6 ms, so asking for 16 would halve the rate.
#ifdef __WXMSW__
constexpr int kFrameMs = 15;
#else
constexpr int kFrameMs = 16;
#endif

/// A mouse may report a thousand moves a second, which no screen can show.
constexpr Milliseconds kShortestFrame{7};
}

Session::Session(std::function<void()> onChange) : m_onChange(std::move(onChange))
{
    // As an event, so that an exception in a frame becomes a message box.
    Bind(wxEVT_TIMER, &Session::OnTimer, this);
}

void Session::OnTimer(wxTimerEvent& /*event*/)
{
    if (IsRunning() && GetInterval() != kFrameMs)
        Start(kFrameMs);
    RunFrame();
}

void Session::Load(std::unique_ptr<Driver> driver, bool countsDown)
{
    m_driver = std::move(driver);
    m_clock.Reset(GetGame().TickLength(), countsDown);
    m_clock.SetSpeed(1);
    m_levelNumber = GetGame().LevelNumber();
}

void Session::Begin()
{
    m_clock.Begin();
    Update();
}

void Session::Take(const Command& command)
{
    if (!m_clock.IsStopped())
        m_clock.Begin();
    if (m_clock.AcceptsCommands())
    {
        m_driver->Apply(command);
        if (const auto* steer = std::get_if<Steer>(&command))
            m_keys.NoteSent(*steer);
    }
}

void Session::Give(const Command& command)
{
    Take(command);
    Update();
}

void Session::Stream(const Command& command)
{
    Take(command);
    if (!IsRunning() || m_driver->IsFinished())
        Update();
    else if (const auto now = std::chrono::steady_clock::now(); now >= m_streamDue)
    {
        m_streamDue = now + kShortestFrame;
        Start(kFrameMs);
        RunFrame();
    }
    else if (GetInterval() == kFrameMs)
        Start(kShortestFrame.count());  // in case this was the stream's last
}

void Session::SetPaused(bool paused)
{
    m_clock.SetPaused(paused && m_clock.GetPhase() != Phase::Over);
    Update();
}

void Session::SetSpeed(double speed)
{
    m_clock.SetSpeed(speed);
    Update();
}

void Session::Hold()
{
    m_clock.Hold();
    m_keys.ReleaseAll();  // their release will go to the menu or dialog
    Update();
}

void Session::Release()
{
    m_clock.Release();
    Update();
}

void Session::Update()
{
    m_driver->Refresh();
    if (m_driver->IsFinished())
        m_clock.Finish();
    else if (m_clock.GetPhase() == Phase::Over)
    {
        m_clock.Reset(GetGame().TickLength(), false);
        m_clock.Begin();
    }
    // A new level is a new situation, so the player gets a moment to take it in.
    if (std::exchange(m_levelNumber, GetGame().LevelNumber()) != GetGame().LevelNumber())
        m_clock.Interrupt();

    if (!m_clock.NeedsFrames())
        Stop();
    else if (!IsRunning())
    {
        m_lastFrame = std::chrono::steady_clock::now();
        Start(kFrameMs);
    }
    m_driver->Follow(m_clock);
    m_onChange();
}

void Session::RunFrame()
{
    const auto now = std::chrono::steady_clock::now();
    m_clock.Advance(std::chrono::round<PlayClock::Duration>(now - std::exchange(m_lastFrame, now)));
    try
    {
        m_driver->Advance(m_clock, m_keys);
    }
    catch (const std::exception&)
    {
        SetPaused(true);  // or the timer would raise it again under the message box
        throw;
    }
    Update();
}

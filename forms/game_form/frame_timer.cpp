#include "forms/game_form/frame_timer.h"

FrameTimer::FrameTimer(Controller& controller, Effects& effects)
    : m_controller(controller), m_effects(effects)
{
    // As an event, so that an exception in a frame becomes a message box.
    Bind(wxEVT_TIMER, &FrameTimer::OnTimer, this);
}

void FrameTimer::StartOrStop()
{
    if (!IsNeeded())
        Stop();
    else if (!IsRunning())
    {
        m_lastFrame = std::chrono::steady_clock::now();
        Start(kFrameMs);
    }
}

void FrameTimer::OnTimer(wxTimerEvent& /*event*/)
{
    if (IsNeeded())
        RunFrame();
    else
        Stop();
}

void FrameTimer::RunFrame()
{
    const auto now = std::chrono::steady_clock::now();
    const auto passed = std::chrono::round<Controller::Duration>(now - std::exchange(m_lastFrame, now));
    m_effects.Advance(passed * (m_controller.IsPlayed() ? 1 : m_controller.Clock().Speed()));
    m_controller.Advance(passed);
}

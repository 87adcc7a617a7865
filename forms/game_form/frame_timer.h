// Brings a controller and the effects their frames, for as long as they need them.
#pragma once

#include "forms/drawing/effects.h"
#include "forms/play/controller.h"

#include <wx/timer.h>

/// Windows rounds a timer up to a multiple of 15.6 ms, so asking for 16 would halve the rate.
#ifdef __WXMSW__
inline constexpr int kFrameMs = 15;
#else
inline constexpr int kFrameMs = 16;
#endif

class FrameTimer : private wxTimer
{
public:
    FrameTimer(Controller& controller, Effects& effects);

    /// Call it after every change.
    void StartOrStop();

    /// What the timer does.
    void RunFrame();

private:
    bool IsNeeded() const
    {
        return m_controller.NeedsFrames() ||
               (!m_effects.IsEmpty() && m_controller.GetStage() != Stage::Closed);
    }
    void OnTimer(wxTimerEvent& event);

    Controller& m_controller;
    Effects& m_effects;
    std::chrono::steady_clock::time_point m_lastFrame;
};

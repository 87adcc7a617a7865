// Brings a controller its frames, for as long as it needs them.
#pragma once

#include "forms/play/controller.h"

#include <wx/timer.h>

class FrameTimer : private wxTimer
{
public:
    explicit FrameTimer(Controller& controller);

    /// Call it after every change.
    void StartOrStop();

    /// What the timer does.
    void RunFrame();

private:
    void OnTimer(wxTimerEvent& event);

    Controller& m_controller;
    std::chrono::steady_clock::time_point m_lastFrame;
};

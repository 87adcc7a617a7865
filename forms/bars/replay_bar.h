// Pause, speed and a seek bar, shown under the field while a replay plays.
#pragma once

#include "forms/play/controller.h"
#include "forms/widgets/plain_panel.h"

class wxButton;
class wxChoice;
class wxSlider;

class ReplayBar : public PlainPanel
{
public:
    ReplayBar(wxWindow* parent, Controller& controller);

    /// It shows itself only in the Replay mode.
    void ShowNewGame();
    void ShowState();

private:
    void OnPlayPause(wxCommandEvent& event);
    void OnSeek(wxCommandEvent& event);
    void OnSpeed(wxCommandEvent& event);

    /// Left until there is a replay, so that a form opens sooner.
    void CreateControls();

    Controller& m_controller;
    wxButton* m_playPause = nullptr;
    wxSlider* m_position = nullptr;
    wxChoice* m_speed = nullptr;
};

// Pause, speed, a seek bar and the move's number, shown under the field while a replay plays.
#pragma once

#include "forms/play/controller.h"
#include "forms/play/replay_moves.h"
#include "forms/widgets/plain_panel.h"

class wxButton;
class wxChoice;
class wxSlider;
class wxStaticText;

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
    void OnCharHook(wxKeyEvent& event);

    /// Left until there is a replay, so that a form opens sooner.
    void CreateControls();

    Controller& m_controller;
    std::optional<ReplayMoves> m_moves;  ///< In the Replay mode.
    wxButton* m_playPause = nullptr;
    wxSlider* m_position = nullptr;
    wxStaticText* m_number = nullptr;
    wxChoice* m_speed = nullptr;
};

// Pause, speed and a seek bar, shown under the field while a replay plays.
#pragma once

#include "forms/common/session.h"
#include "games/core/replay_player.h"

#include <wx/panel.h>

class wxButton;
class wxChoice;
class wxSlider;

class ReplayBar : public wxPanel
{
public:
    ReplayBar(wxWindow* parent, Session& session);

    /// With none, the bar is hidden.
    void Attach(ReplayPlayer* player);
    bool IsAttached() const { return m_player != nullptr; }
    void ShowState();
    void Rewind();

private:
    void OnPlayPause(wxCommandEvent& event);
    void OnSeek(wxCommandEvent& event);
    void OnSpeed(wxCommandEvent& event);

    /// Left until there is a replay, so that a form opens sooner.
    void CreateControls();

    Session& m_session;
    ReplayPlayer* m_player = nullptr;
    wxButton* m_playPause = nullptr;
    wxSlider* m_position = nullptr;
    wxChoice* m_speed = nullptr;
};

// Beside the map: the speeds, and under them what the mode is played with.
#pragma once

#include "forms/games/cure/panels/outbreak_chart.h"
#include "forms/games/cure/panels/outbreak_queue.h"
#include "forms/games/cure/panels/speed_bar.h"
#include "forms/games/cure/panels/team_panel.h"
#include "forms/games/cure/panels/world_panel.h"

namespace cure
{
class SidePanel : public wxPanel
{
public:
    /// The speeds take the ids from `firstSpeedId` up.
    SidePanel(wxWindow* parent, Controller& controller, Commander& commander, int firstSpeedId);

    SpeedBar& Speeds() const { return *m_speeds; }

    void ShowNewGame();
    void ShowGame();
    void ShowSelection() { m_queue->ShowSelection(); }
    void ShowForecast(Forecast forecast);

private:
    Commander& m_commander;
    SpeedBar* m_speeds;
    TeamPanel* m_teams;
    OutbreakQueue* m_queue;
    OutbreakChart* m_chart;
    WorldPanel* m_world;
};
}

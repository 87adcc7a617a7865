#include "forms/games/cure/panels/side_panel.h"

#include <wx/sizer.h>

namespace cure
{
SidePanel::SidePanel(wxWindow* parent, Controller& controller, Commander& commander, int firstSpeedId)
    : wxPanel(parent), m_commander(commander), m_speeds(new SpeedBar(this, controller, firstSpeedId)),
      m_teams(new TeamPanel(this, commander)), m_queue(new OutbreakQueue(this, commander)),
      m_chart(new OutbreakChart(this, [&commander]() -> const CureGame& { return commander.GetGame(); })),
      m_world(new WorldPanel(this, commander))
{
    auto* column = new wxBoxSizer(wxVERTICAL);
    column->SetMinSize(FromDIP(wxSize(372, 0)));
    column->Add(m_speeds, wxSizerFlags().Expand());
    column->Add(m_teams, wxSizerFlags().Expand());
    column->Add(m_queue, wxSizerFlags(1).Expand());
    column->Add(m_chart, wxSizerFlags(2).Expand());
    column->Add(m_world, wxSizerFlags(5).Expand());
    SetSizer(column);
}

void SidePanel::ShowNewGame()
{
    const bool isResponse = m_commander.Response() != nullptr;
    m_teams->Show(isResponse);
    m_queue->Show(isResponse);
    m_chart->Show(!isResponse);
    m_world->Show(!isResponse);
    m_queue->ShowNewGame();
    Layout();
}

void SidePanel::ShowGame()
{
    for (TilePanel* panel : std::initializer_list<TilePanel*>{m_teams, m_queue, m_world})
        if (panel->IsShown())
            panel->ShowGame();
}

void SidePanel::ShowForecast(Forecast forecast)
{
    if (m_chart->IsShown())
        m_chart->SetForecast(std::move(forecast));
}
}

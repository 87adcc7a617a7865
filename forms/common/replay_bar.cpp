#include "forms/common/replay_bar.h"

#include "forms/common/caption_bar.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/sizer.h>
#include <wx/slider.h>

namespace
{
constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int kUsualSpeed = 2;
constexpr int kSeekSteps = 500;
}

ReplayBar::ReplayBar(wxWindow* parent, Session& session) : wxPanel(parent), m_session(session)
{
    Hide();
    Bind(wxEVT_BUTTON, &ReplayBar::OnPlayPause, this);
    Bind(wxEVT_SLIDER, &ReplayBar::OnSeek, this);
    Bind(wxEVT_CHOICE, &ReplayBar::OnSpeed, this);
}

void ReplayBar::CreateControls()
{
    m_playPause = new wxButton(this, wxID_ANY, _("Pause"));
    m_position = new wxSlider(this, wxID_ANY, 0, 0, kSeekSteps);
    m_speed = new wxChoice(this, wxID_ANY);
    for (const double speed : kSpeeds)
        m_speed->Append(wxString::FromDouble(speed) + L" ×");
    m_speed->SetName("speed");
    m_position->SetName("position");
    m_position->SetPageSize(kSeekSteps / 10);

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(m_playPause, wxSizerFlags().CentreVertical().Border());
    row->Add(m_position, wxSizerFlags(1).CentreVertical().Border());
    row->Add(m_speed, wxSizerFlags().CentreVertical().Border());
    SetSizer(row);
}

void ReplayBar::Attach(ReplayPlayer* player)
{
    m_player = player;
    if (player != nullptr)
    {
        if (m_speed == nullptr)
            CreateControls();
        m_speed->SetSelection(kUsualSpeed);
    }
    if (Show(player != nullptr))
        GetParent()->Layout();
}

void ReplayBar::ShowState()
{
    if (m_player == nullptr)
        return;
    UpdateLabel(*m_playPause, m_session.Clock().IsPaused() || m_player->IsAtEnd() ? _("Play") : _("Pause"));
    // The thumb is left where the player put it for as long as that still means this tick.
    const std::int64_t length = std::max<std::int64_t>(1, m_player->GetReplay().ticks);
    const std::int64_t tick = m_player->GetGame().Ticks();
    if (m_position->GetValue() * length / kSeekSteps != tick)
        m_position->SetValue(static_cast<int>((tick * kSeekSteps + length - 1) / length));
}

void ReplayBar::Rewind()
{
    m_player->Seek(0);
    m_session.SetPaused(false);
}

void ReplayBar::OnPlayPause(wxCommandEvent& /*event*/)
{
    if (m_player->IsAtEnd())
        Rewind();
    else
        m_session.SetPaused(!m_session.Clock().IsPaused());
}

void ReplayBar::OnSeek(wxCommandEvent& /*event*/)
{
    m_player->Seek(m_position->GetValue() * m_player->GetReplay().ticks / kSeekSteps);
    m_session.Update();
}

void ReplayBar::OnSpeed(wxCommandEvent& /*event*/)
{
    m_session.SetSpeed(kSpeeds.at(static_cast<std::size_t>(m_speed->GetSelection())));
}

#include "forms/bars/replay_bar.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/button.h>
#include <wx/choice.h>
#include <wx/numformatter.h>
#include <wx/sizer.h>
#include <wx/slider.h>
#include <wx/stattext.h>

namespace
{
constexpr std::array kSpeeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int kDefaultSpeed = 2;
constexpr int kSeekSteps = 500;

wxString MoveText(std::int64_t number, std::int64_t count)
{
    return Worded(Message("Move %s of %s", number, count));
}
}

ReplayBar::ReplayBar(wxWindow* parent, Controller& controller) : PlainPanel(parent), m_controller(controller)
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
    m_number =
        new wxStaticText(this, wxID_ANY, {}, wxDefaultPosition, wxDefaultSize, wxST_NO_AUTORESIZE, "move");
    m_speed = new wxChoice(this, wxID_ANY);
    for (const double speed : kSpeeds)
        m_speed->Append(wxNumberFormatter::ToString(speed, 2, wxNumberFormatter::Style_NoTrailingZeroes) +
                        L" ×");
    m_speed->SetName("speed");
    m_position->SetName("position");
    SetSpokenName(*m_speed, _("Speed"));
    SetSpokenName(*m_position, _("Position in the replay"));
    m_position->SetPageSize(kSeekSteps / 10);

    auto* row = new wxBoxSizer(wxHORIZONTAL);
    row->Add(m_playPause, wxSizerFlags().CentreVertical().Border());
    row->Add(m_position, wxSizerFlags(1).CentreVertical().Border());
    row->Add(m_number, wxSizerFlags().CentreVertical().Border());
    row->Add(m_speed, wxSizerFlags().CentreVertical().Border());
    SetSizer(row);
    GetParent()->Bind(wxEVT_CHAR_HOOK, &ReplayBar::OnCharHook, this);
}

void ReplayBar::ShowNewGame()
{
    const bool isReplay = m_controller.GetMode() == Mode::Replay;
    m_moves.reset();
    if (isReplay)
    {
        if (m_speed == nullptr)
            CreateControls();
        m_speed->SetSelection(kDefaultSpeed);
        const std::int64_t count =
            m_moves.emplace(*m_controller.GetDriver().GetReplay(), m_controller.Style().takesTurns).Count();
        m_number->SetMinSize(m_number->GetTextExtent(MoveText(count, count) + " "));
        Layout();
    }
    if (Show(isReplay))
        GetParent()->Layout();
}

void ReplayBar::ShowState()
{
    if (!m_moves)
        return;
    UpdateLabel(*m_number, MoveText(m_moves->NumberAt(m_controller.GetGame().Ticks()), m_moves->Count()));
    UpdateLabel(*m_playPause,
                m_controller.Clock().IsPaused() || m_controller.Clock().GetPhase() == Phase::Over
                    ? _("Play")
                    : _("Pause"));
    // The thumb is left where the player put it for as long as that still means this tick.
    const std::int64_t length = std::max<std::int64_t>(1, m_controller.GetDriver().GetReplay()->ticks);
    const std::int64_t tick = m_controller.GetGame().Ticks();
    if (m_position->GetValue() * length / kSeekSteps != tick)
        m_position->SetValue(static_cast<int>((tick * kSeekSteps + length - 1) / length));
}

void ReplayBar::OnPlayPause(wxCommandEvent& /*event*/)
{
    if (m_controller.Clock().GetPhase() == Phase::Over)
        m_controller.Restart();
    else
        m_controller.TogglePause();
}

void ReplayBar::OnSeek(wxCommandEvent& /*event*/)
{
    m_controller.Seek(m_position->GetValue() * m_controller.GetDriver().GetReplay()->ticks / kSeekSteps);
}

void ReplayBar::OnSpeed(wxCommandEvent& /*event*/)
{
    m_controller.SetSpeed(kSpeeds.at(static_cast<std::size_t>(m_speed->GetSelection())));
}

/// The colour frame holds the clock, and needs the arrows itself.
void ReplayBar::OnCharHook(wxKeyEvent& event)
{
    const int key = event.GetKeyCode();
    if (!m_moves || (key != WXK_LEFT && key != WXK_RIGHT) || event.HasAnyModifiers() ||
        m_controller.Clock().IsHeld())
        return event.Skip();
    const std::int64_t number = m_moves->NumberAt(m_controller.GetGame().Ticks());
    m_controller.Seek(m_moves->EndOf(key == WXK_LEFT ? number - 1 : number + 1));
    m_controller.SetPaused(true);
}

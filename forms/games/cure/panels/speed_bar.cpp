#include "forms/games/cure/panels/speed_bar.h"

#include <wx/menu.h>
#include <wx/sizer.h>
#include <wx/tglbtn.h>
#include <wx/toplevel.h>

namespace cure
{
namespace
{
/// The first is the pause.
constexpr std::array kSpeeds{0.0, 1.0, 3.0, 8.0};
}

SpeedBar::SpeedBar(wxWindow* parent, Controller& controller, int firstId)
    : wxPanel(parent), m_controller(controller)
{
    auto* row = new wxBoxSizer(wxHORIZONTAL);
    const std::array labels{_("Pause"), _("Normal"), _("Fast"), _("Fastest")};
    for (std::size_t index = 0; index < labels.size(); ++index)
    {
        m_buttons[index] = new wxToggleButton(this, firstId + static_cast<int>(index), labels[index],
                                              wxDefaultPosition, wxDefaultSize, wxBU_EXACTFIT);
        row->Add(m_buttons[index], wxSizerFlags(1));
    }
    SetSizer(row);
    Bind(wxEVT_TOGGLEBUTTON, &SpeedBar::OnSpeed, this);
    wxGetTopLevelParent(this)->Bind(wxEVT_MENU, &SpeedBar::OnSpeed, this, firstId, m_buttons.back()->GetId());
}

void SpeedBar::AppendItemsTo(wxMenu& menu) const
{
    const std::array labels{_("&1 Normal Speed\tCtrl+1"), _("&2 Fast Speed\tCtrl+2"),
                            _("&3 Fastest Speed\tCtrl+3")};
    for (std::size_t index = 1; index < m_buttons.size(); ++index)
        menu.Append(m_buttons[index]->GetId(), labels.at(index - 1));
}

void SpeedBar::ShowState()
{
    const PlayClock& clock = m_controller.Clock();
    for (std::size_t index = 0; index < kSpeeds.size(); ++index)
        if (const bool isOn = kSpeeds[index] == (clock.IsPaused() ? 0 : clock.Speed());
            m_buttons[index]->GetValue() != isOn)
            m_buttons[index]->SetValue(isOn);
}

void SpeedBar::OnSpeed(wxCommandEvent& event)
{
    const double speed = kSpeeds.at(static_cast<std::size_t>(event.GetId() - m_buttons.front()->GetId()));
    if (speed > 0)
        m_controller.SetSpeed(speed);
    m_controller.SetPaused(speed == 0 && !m_controller.Clock().IsPaused());
}
}

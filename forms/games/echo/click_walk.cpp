#include "forms/games/echo/click_walk.h"

namespace echo
{
namespace
{
/// About as long as a step takes to be drawn.
constexpr int kStepMs = 120;
}

ClickWalk::ClickWalk(GameField& field, Controller& controller) : m_field(field), m_controller(controller)
{
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        field.Bind(type, &ClickWalk::OnLeftDown, this);
    m_timer.Bind(wxEVT_TIMER, [this](wxTimerEvent&) { Step(); });
}

/// Any other click is left to the form, which takes one step toward it.
void ClickWalk::OnLeftDown(wxMouseEvent& event)
{
    m_target = m_field.CellAt(event.GetPosition());
    if (!m_controller.IsPlayed() || GetGame().IsOver() || m_controller.Clock().IsHeld() ||
        !FirstStepTo(GetGame(), m_target))
    {
        Stop();
        return event.Skip();
    }
    m_field.SetFocus();
    m_expected = GetGame().GetScript();
    Step();
}

void ClickWalk::Step()
{
    const std::optional<Direction> way = FirstStepTo(GetGame(), m_target);
    if (!way || GetGame().GetScript() != m_expected || m_controller.Clock().IsHeld())
        return;
    m_controller.Give(Steer{*way});
    if (std::exchange(m_expected, GetGame().GetScript()) != GetGame().GetScript())
        m_timer.StartOnce(kStepMs);
}
}

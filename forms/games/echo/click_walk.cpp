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

void ClickWalk::OnLeftDown(wxMouseEvent& event)
{
    m_target = m_field.CellAt(event.GetPosition());
    Stop();
    // A click beside the robot is left to the form, which steps there or tells why not. A stray one does
    // nothing.
    if (!m_controller.IsPlayed() || GetGame().IsOver() || m_controller.Clock().IsHeld() ||
        (Steps(m_target, GetGame().Now().Player()) == 1 && GetGame().GetRoom().Board().Contains(m_target)))
        return event.Skip();
    m_field.SetFocus();
    m_expected = GetGame().GetScript();
    Step();
}

void ClickWalk::Step()
{
    const std::optional<Direction> way = FirstStepTo(GetGame(), m_target);
    if (!way || GetGame().GetScript() != m_expected || m_controller.Clock().IsHeld())
        return;
    const Room& room = GetGame().GetRoom();
    const auto move = static_cast<Move>(*way);
    const bool waits = !room.After(GetGame().Now(), move) && WaitsBefore(room, GetGame().Now(), move);
    m_controller.Give(CommandFor(waits ? Move::Wait : move));
    if (std::exchange(m_expected, GetGame().GetScript()) != GetGame().GetScript())
        m_timer.StartOnce(kStepMs);
}
}

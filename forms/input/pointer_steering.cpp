#include "forms/input/pointer_steering.h"

#include <limits>

namespace
{
/// The button counts among the held keys, so that whatever lets go of those lets go of it.
constexpr unsigned kButton = std::numeric_limits<unsigned>::max();
}

PointerSteering::PointerSteering(wxWindow& field, Controller& controller, CellFinder findCell, bool follows)
    : m_field(field), m_controller(controller), m_findCell(std::move(findCell)), m_follows(follows)
{
    field.Bind(wxEVT_LEFT_DOWN, &PointerSteering::OnLeftDown, this);
    field.Bind(wxEVT_LEFT_DCLICK, &PointerSteering::OnLeftDown, this);  // a quick second click
    field.Bind(wxEVT_MOTION, &PointerSteering::OnMotion, this);
    field.Bind(wxEVT_LEFT_UP, &PointerSteering::OnLeftUp, this);
    field.Bind(wxEVT_LEAVE_WINDOW, &PointerSteering::OnLeftUp, this);  // the release would go unheard
}

std::optional<Steer> PointerSteering::SteerToPointer() const
{
    return m_controller.GetGame().SteerToward(m_findCell(m_pointer));
}

void PointerSteering::OnLeftDown(wxMouseEvent& event)
{
    event.Skip();
    m_field.SetFocus();
    m_pointer = event.GetPosition();
    if (m_controller.Skip() || m_controller.Clock().IsHeld())
        return;
    if (m_follows && !m_controller.Clock().IsPaused())
        m_controller.Keys().Press(kButton, std::nullopt);
    if (const auto steer = SteerToPointer())
        m_controller.Give(*steer);
    else if (m_controller.Clock().CountsDown() && !m_controller.Clock().IsPaused())
        m_controller.Begin();  // straight ahead
}

void PointerSteering::OnMotion(wxMouseEvent& event)
{
    event.Skip();
    m_pointer = event.GetPosition();
}

void PointerSteering::OnLeftUp(wxMouseEvent& event)
{
    event.Skip();
    m_controller.Keys().Release(kButton);
}

void PointerSteering::Aim()
{
    HeldKeys& keys = m_controller.Keys();
    if (!keys.IsDown(kButton))
        return;
    keys.Release(kButton);
    keys.Press(kButton, SteerToPointer());
}

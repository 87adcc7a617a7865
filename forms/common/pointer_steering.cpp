#include "forms/common/pointer_steering.h"

#include <limits>

namespace
{
/// The button counts among the held keys, so that whatever lets go of those lets go of it.
constexpr unsigned kButton = std::numeric_limits<unsigned>::max();
}

PointerSteering::PointerSteering(FieldPanel& field, Session& session, bool follows)
    : m_field(field), m_session(session), m_follows(follows)
{
    field.Bind(wxEVT_LEFT_DOWN, &PointerSteering::OnLeftDown, this);
    field.Bind(wxEVT_LEFT_DCLICK, &PointerSteering::OnLeftDown, this);  // a quick second click
    field.Bind(wxEVT_MOTION, &PointerSteering::OnMotion, this);
    field.Bind(wxEVT_LEFT_UP, &PointerSteering::OnLeftUp, this);
    field.Bind(wxEVT_LEAVE_WINDOW, &PointerSteering::OnLeftUp, this);  // the release would go unheard
}

std::optional<Steer> PointerSteering::SteerToPointer() const
{
    const Game& game = m_session.GetGame();
    return game.SteerToward(
        CellScale(game.CurrentLevel().board.GetSize()).CellAt(m_field.ToUnits(m_pointer)));
}

void PointerSteering::OnLeftDown(wxMouseEvent& event)
{
    event.Skip();
    m_field.SetFocus();
    m_pointer = event.GetPosition();
    if (m_session.Clock().IsStopped())
        return;
    if (m_follows)
        m_session.Keys().Press(kButton, std::nullopt);
    if (m_session.Clock().CountsDown() && m_session.Clock().GetPhase() == Phase::Ready)
        m_session.Begin();  // a click to start is not meant as a turn
    else if (const auto steer = SteerToPointer())
        m_session.Give(*steer);
}

void PointerSteering::OnMotion(wxMouseEvent& event)
{
    event.Skip();
    m_pointer = event.GetPosition();
}

void PointerSteering::OnLeftUp(wxMouseEvent& event)
{
    event.Skip();
    m_session.Keys().Release(kButton);
}

void PointerSteering::Follow()
{
    HeldKeys& keys = m_session.Keys();
    if (!keys.IsDown(kButton))
        return;
    keys.Release(kButton);
    keys.Press(kButton, SteerToPointer());
}

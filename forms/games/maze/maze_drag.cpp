#include "forms/games/maze/maze_drag.h"

#include <cmath>

namespace maze
{
namespace
{
// In device-independent pixels; the circle is 0.3 cells across. A maze that has to scroll anyway does so at
// a generous size.
constexpr int kSmallestWholeCell = 50;
constexpr int kScrolledCell = 64;
/// At least so many cells are in view to each side of a circle that has just moved.
constexpr double kCellsInView = 2.5;
}

MazeDrag::MazeDrag(FieldPanel& field, Controller& controller) : m_field(field), m_controller(controller)
{
    field.Bind(wxEVT_LEFT_DOWN, &MazeDrag::OnLeftDown, this);
    field.Bind(wxEVT_LEFT_DCLICK, &MazeDrag::OnLeftDown, this);  // a quick second grab
    field.Bind(wxEVT_MOTION, &MazeDrag::OnMotion, this);
    field.Bind(wxEVT_LEFT_UP, &MazeDrag::OnLeftUp, this);
    field.Bind(wxEVT_MOUSE_CAPTURE_LOST, &MazeDrag::OnCaptureLost, this);
    field.Bind(wxEVT_MOUSEWHEEL, &MazeDrag::OnWheel, this);
    field.Bind(wxEVT_SIZE, &MazeDrag::OnSize, this);
}

bool MazeDrag::CanGrabAt(wxPoint position) const
{
    if (!m_controller.IsPlayed() || m_controller.Clock().IsStopped() || GetGame().IsOver())
        return false;
    const Point offset = m_field.ToUnits(position) - CircleCentre();
    return std::hypot(offset.x, offset.y) <= ToUnits(GetGame().Circle().radius) + 12 * m_field.Dip();
}

void MazeDrag::OnLeftDown(wxMouseEvent& event)
{
    event.Skip();
    const Point pressed = m_field.ToUnits(event.GetPosition());
    if (m_controller.IsPlayed() && GetGame().GetStatus() == Status::Lost &&
        GetGame().GetMaze().StartArea().Contains(ToFine(pressed.x, pressed.y)))
        m_controller.Restart();
    if (m_pointer || !CanGrabAt(event.GetPosition()))
        return;
    m_pointer = event.GetPosition();
#ifdef __WXMSW__  // GTK follows a held button by itself
    m_field.CaptureMouse();
#endif
}

void MazeDrag::OnMotion(wxMouseEvent& event)
{
    if (!event.LeftIsDown())
        LetGo();  // something else has taken the release
    if (!m_pointer)
    {
        const bool canGrab = CanGrabAt(event.GetPosition());
        if (std::exchange(m_showsHand, canGrab) != canGrab)
            m_field.SetCursor(canGrab ? wxCursor(wxCURSOR_HAND) : wxNullCursor);
        return;
    }
    // The circle moves as far as the pointer does, so it never jumps to it.
    const Point moved = m_field.ToUnits(event.GetPosition()) - m_field.ToUnits(*m_pointer);
    m_pointer = event.GetPosition();
    if (moved == Point())
        return;
    const Point target = CircleCentre() + moved;
    m_controller.Give(kDrag(ToFine(target.x, target.y)));
}

void MazeDrag::OnLeftUp(wxMouseEvent& event)
{
    event.Skip();
    LetGo();
}

void MazeDrag::OnCaptureLost(wxMouseCaptureLostEvent& /*event*/)
{
    m_pointer.reset();
    m_controller.SetPaused(true);
}

void MazeDrag::LetGo()
{
    if (std::exchange(m_hidesPointer, false))
    {
        m_showsHand = false;
        m_field.SetCursor(wxNullCursor);
    }
    if (std::exchange(m_pointer, std::nullopt) && m_field.HasCapture())
        m_field.ReleaseMouse();
}

void MazeDrag::OnWheel(wxMouseEvent& event)
{
    if (m_pointer)
        return;
    const double distance = 60 * m_field.Dip() * event.GetWheelRotation() / event.GetWheelDelta();
    if (event.GetWheelAxis() == wxMOUSE_WHEEL_HORIZONTAL)
        m_field.PanBy({distance, 0});
    else
        m_field.PanBy(event.ShiftDown() ? Point{-distance, 0} : Point{0, -distance});
    m_isScrolling = false;
}

void MazeDrag::OnSize(wxSizeEvent& event)
{
    event.Skip();
    // GTK sends it for any new layout of the window, and that must not end a drag.
    if (std::exchange(m_size, event.GetSize()) != event.GetSize() && m_controller.GetStage() != Stage::Empty)
        CentreOnCircle();
}

void MazeDrag::CentreOnCircle()
{
    LetGo();
    const Size cells = GetGame().GetMaze().GetSize();
    // The width without the overview, which is there only if the last maze was magnified.
    const wxSize room =
        m_field.ToDIP(wxSize(m_field.GetParent()->GetClientSize().x, m_field.GetClientSize().y));
    const bool isMagnified = std::min(room.x / cells.width, room.y / cells.height) < kSmallestWholeCell;
    m_field.SetSmallestCell(isMagnified ? kScrolledCell : 0);
    m_field.LookAt(CircleCentre());
}

bool MazeDrag::IsNearEdge() const
{
    const Point half = (m_field.VisibleBottomRight() - m_field.VisibleTopLeft()) * 0.5;
    const Point offset = CircleCentre() - m_field.ViewCentre();
    return std::abs(offset.x) > half.x * 0.5 || std::abs(offset.y) > half.y * 0.5;
}

/// Under a held drag the view moves no more than it must, as the circle then parts from the pointer,
/// which would only mislead from then on.
void MazeDrag::KeepInView()
{
    const double margin = kCellsInView * ToUnits(GetGame().GetMaze().CellSize());
    const Point half = (m_field.VisibleBottomRight() - m_field.VisibleTopLeft()) * 0.5;
    const Point slack{std::max(0.0, half.x - margin), std::max(0.0, half.y - margin)};
    const Point offset = m_field.ViewCentre() - CircleCentre();
    const Point before = m_field.ViewCentre();
    m_field.LookAt(CircleCentre() +
                   Point{std::clamp(offset.x, -slack.x, slack.x), std::clamp(offset.y, -slack.y, slack.y)});
    const Point moved = m_field.ViewCentre() - before;
    if (m_pointer && std::hypot(moved.x, moved.y) > m_field.Dip() && !std::exchange(m_hidesPointer, true))
        m_field.SetCursor(wxCursor(wxCURSOR_BLANK));
}

void MazeDrag::TrackCircle()
{
    const bool isStopped = m_controller.Clock().IsStopped() || GetGame().IsOver();
    if (isStopped)
        LetGo();
    if (std::exchange(m_lastCentre, CircleCentre()) != CircleCentre() && IsNearEdge())
    {
        m_isScrolling = true;
        KeepInView();
    }
    if (!m_isScrolling || m_pointer || (m_controller.IsPlayed() && wxGetMouseState().LeftIsDown()))
        return;

    // It glides while there are frames to do that in.
    const Point before = m_field.ViewCentre();
    m_field.LookAt(Between(before, CircleCentre(), isStopped ? 1 : 0.14));
    const Point moved = m_field.ViewCentre() - before;
    m_isScrolling = std::hypot(moved.x, moved.y) > m_field.Dip();
}
}

#include "forms/editor/drawing_board.h"

#include "forms/editor/graph_paper.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/app_context.h"
#include "forms/widgets/wx_text.h"

namespace
{
std::optional<Direction> ArrowOf(int keyCode)
{
    const std::map<int, Direction> arrows{{WXK_UP, Direction::Up},
                                          {WXK_RIGHT, Direction::Right},
                                          {WXK_DOWN, Direction::Down},
                                          {WXK_LEFT, Direction::Left}};
    return arrows.contains(keyCode) ? std::optional(arrows.at(keyCode)) : std::nullopt;
}
}

DrawingBoard::DrawingBoard(wxWindow* parent, AppContext& context, const FormType& type, Draft& draft,
                           std::function<void()> onChange)
    : FieldPanel(parent), m_type(type), m_draft(draft),
      m_palette(type.game.id, type.colors, &context.GetSettings()), m_onChange(std::move(onChange)),
      m_tool(&Eraser())
{
    SetMargin(44);
    SetSpokenName(*this, _("Drawing board"), Role::Picture);
    for (const auto& press : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK, wxEVT_RIGHT_DOWN, wxEVT_RIGHT_DCLICK})
        Bind(press, &DrawingBoard::OnButtonDown, this);
    for (const auto& release : {wxEVT_LEFT_UP, wxEVT_RIGHT_UP, wxEVT_LEAVE_WINDOW})
        Bind(release, &DrawingBoard::OnButtonUp, this);
    Bind(wxEVT_MOTION, &DrawingBoard::OnMotion, this);
    Bind(wxEVT_MOUSEWHEEL, &DrawingBoard::OnWheel, this);
    Bind(wxEVT_KEY_DOWN, &DrawingBoard::OnKeyDown, this);
}

const Tool& DrawingBoard::Eraser() const
{
    return m_type.game.GetEditing().tools.front();
}

bool DrawingBoard::HasEdges() const
{
    return std::ranges::count(m_type.game.GetEditing().tools, Tool::Kind::Edge, &Tool::kind) > 0;
}

void DrawingBoard::SetFault(std::optional<Cell> cell)
{
    m_fault = cell;
    RedrawPieces();
}

void DrawingBoard::DrawBackdrop(Canvas& canvas) const
{
    canvas.NoPen();
    canvas.SetFill({250, 252, 255});
    canvas.Box(VisibleTopLeft(), VisibleBottomRight());
    m_type.painter.DrawGround(canvas, m_draft.GetLevel(), m_palette);
    DrawGraphPaper(canvas, Cells(), 11 * Dip(),
                   m_type.game.GetEditing().isRuledInUnits ? Ruler::Units : Ruler::Cells);
    m_type.painter.DrawMarkers(canvas, m_draft.GetLevel(), m_palette);
}

void DrawingBoard::DrawPieces(Canvas& canvas) const
{
    const CellScale scale(Cells());
    canvas.SetFill(wxTransparentColour);
    if (m_fault)
    {
        canvas.SetPen({224, 36, 48}, 3 * Dip());
        canvas.Circle(scale.Centre(*m_fault), std::min(scale.Side() * 0.6 + 4 * Dip(), 80 * Dip()));
    }
    const auto [cell, side] = m_cursor;
    if (!Cells().Contains(cell))
        return;
    canvas.SetPen({255, 120, 0}, (side ? 5 : 2) * Dip());
    for (const Direction way : kDirections)
        if (side.value_or(way) == way)
            canvas.Lines(scale.Edge(cell, way));
}

/// An edge tool takes the nearest edge, and the eraser does when it is close to one.
Spot DrawingBoard::SpotAt(Point point, const Tool& tool) const
{
    const Point place = point * (1 / CellScale(Cells()).Side());
    const Cell cell = CellScale(Cells()).CellAt(point);
    const Point offset = place - Point{cell.x + 0.5, cell.y + 0.5};
    const auto reach = [&](Direction way) { return Offset(way).x * offset.x + Offset(way).y * offset.y; };
    const Direction nearest = std::ranges::max(kDirections, {}, reach);
    const bool isEdge =
        tool.kind == Tool::Kind::Edge || (&tool == &Eraser() && HasEdges() && reach(nearest) > 0.25);
    return {cell, isEdge ? std::optional(nearest) : std::nullopt};
}

void DrawingBoard::Paint(Spot spot, const Tool& tool, bool fills)
{
    m_cursor = spot;
    const Grid<char> before = m_draft.GetLevel().board;
    if (fills)
        m_draft.Fill(spot, tool);
    else
        m_draft.Paint(spot, tool);
    if (m_draft.GetLevel().board != before)
        m_onChange();
    RedrawPieces();
}

/// A stroke that began on an edge keeps to that line, so that a shaky hand draws a straight wall.
void DrawingBoard::StrokeTo(Point point)
{
    if (!m_stroke)
        return;
    const auto [tool, first, last] = *m_stroke;
    m_stroke->last = point;
    const int steps =
        1 + static_cast<int>(2 * std::hypot(point.x - last.x, point.y - last.y) / CellScale(Cells()).Side());
    for (int step = 1; step <= steps; ++step)
    {
        Spot spot{SpotAt(Between(last, point, static_cast<double>(step) / steps), *tool).cell, first.side};
        if (first.side && Offset(*first.side).x != 0)
            spot.cell.x = first.cell.x;
        else if (first.side)
            spot.cell.y = first.cell.y;
        Paint(spot, *tool);
    }
}

void DrawingBoard::OnButtonDown(wxMouseEvent& event)
{
    SetFocus();
    const Tool* tool = event.GetButton() == wxMOUSE_BTN_RIGHT ? &Eraser() : m_tool;
    const Point point = ToUnits(event.GetPosition());
    if (m_fills)
    {
        Paint(SpotAt(point, *tool), *tool, true);
        return m_draft.EndStep();
    }
    m_stroke = {tool, SpotAt(point, *tool), point};
    StrokeTo(point);
}

void DrawingBoard::OnMotion(wxMouseEvent& event)
{
    const Point point = ToUnits(event.GetPosition());
    if (m_stroke)
        return StrokeTo(point);
    if (const Spot spot = SpotAt(point, *m_tool); Cells().Contains(spot.cell))
        m_cursor = spot;
    RedrawPieces();
}

void DrawingBoard::OnButtonUp(wxMouseEvent& /*event*/)
{
    if (std::exchange(m_stroke, std::nullopt))
        m_draft.EndStep();
}

void DrawingBoard::OnWheel(wxMouseEvent& event)
{
    ZoomBy(ZoomFactorOf(event), ToUnits(event.GetPosition()));
}

/// With a tool, it paints: the edge on that side if the tool can, or else the cell that it moves to.
void DrawingBoard::MoveCursor(Direction direction, const Tool* tool)
{
    const Size cells = Cells();
    if (tool != nullptr && (tool->kind == Tool::Kind::Edge || (tool == &Eraser() && HasEdges())))
        return Paint({m_cursor.cell, direction}, *tool);
    const Cell next = m_cursor.cell + direction;
    m_cursor = {{std::clamp(next.x, 0, cells.width - 1), std::clamp(next.y, 0, cells.height - 1)}};
    LookAt(CellScale(cells).Centre(m_cursor.cell));
    if (tool != nullptr)
        Paint(m_cursor, *tool);
    RedrawPieces();
}

void DrawingBoard::OnKeyDown(wxKeyEvent& event)
{
    const int code = event.GetKeyCode();
    if (const std::optional<Direction> arrow = ArrowOf(code))
        MoveCursor(*arrow, event.ShiftDown() ? m_tool : event.ControlDown() ? &Eraser() : nullptr);
    else if (code == WXK_SPACE || code == WXK_DELETE)
        Paint({m_cursor.cell}, code == WXK_SPACE ? *m_tool : Eraser(), m_fills);
    else if (const std::optional<double> factor = ZoomFactorOf(code))
        ZoomBy(*factor, CellScale(Cells()).Centre(m_cursor.cell));
    else if (!HandleAsNavigationKey(event))
        event.Skip();
    m_draft.EndStep();
    SetSpokenValue(*this, Worded(PlaceText(m_cursor.cell)));
}

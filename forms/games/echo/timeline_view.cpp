#include "forms/games/echo/timeline_view.h"

#include "forms/drawing/canvas.h"
#include "forms/games/echo/echo_painter.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/dcbuffer.h>

namespace echo
{
namespace
{
// In device-independent pixels.
constexpr int kBox = 24;
constexpr int kTitleWidth = 92;

wxString MoveText(Move move)
{
    return move == Move::Wait
               ? _("wait")
               : std::array{_("up"), _("right"), _("down"), _("left")}.at(static_cast<std::size_t>(move));
}
}

TimelineView::TimelineView(wxWindow* parent, const Palette& palette, Controller& controller)
    : m_palette(palette), m_controller(controller)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "timeline");
    SetOwnFont(GetFont().Bold().Scaled(0.85F));
    SetOwnBackgroundColour(SurroundColor());
    SetSpokenName(*this, _("Timeline"), Role::Chart);
    SetCursor(wxCURSOR_HAND);
    Bind(wxEVT_PAINT, &TimelineView::OnPaint, this);
    for (const auto& type : {wxEVT_LEFT_DOWN, wxEVT_LEFT_DCLICK})
        Bind(type, &TimelineView::OnMouse, this);
}

void TimelineView::ShowNewGame()
{
    m_mostTurns = static_cast<std::size_t>(GetGame().GetRoom().MostTurns());
    m_script = {};
    m_picked = m_firstTurn = 0;
    SetMinSize({1, FromDIP(kBox) * (GetGame().GetRoom().MostEchoes() + 1) + FromDIP(8)});
    Refresh(false);
}

void TimelineView::ShowGame()
{
    const Script& script = GetGame().GetScript();
    if (script == m_script)
        return;
    const bool hasMoved = script.Turn() != m_script.Turn() && script.Lines() != m_script.Lines();
    if (hasMoved || script.Line() != m_script.Line() || script.Lines().size() != m_script.Lines().size())
        m_picked = script.Line();
    m_script = script;
    m_lost = script.LostSteps(GetGame().GetRoom());
    // A long attempt scrolls, but only near an edge, so that a click does not move the boxes.
    const std::size_t margin = std::min<std::size_t>(2, (TurnsInSight() - 1) / 2);
    const std::size_t turn = script.Turn();
    m_firstTurn = std::min({std::max(m_firstTurn + TurnsInSight(), turn + margin + 1) - TurnsInSight(),
                            turn - std::min(turn, margin), m_mostTurns - TurnsInSight()});
    Refresh(false);
    SetSpokenValue(*this, GetLabel());
}

bool TimelineView::CanUse(Tool tool) const
{
    const std::size_t length = m_script.Lines()[m_picked].size();
    if (!m_controller.IsPlayed() || GetGame().IsOver())
        return false;
    if (tool == Tool::Record)
        return m_picked != m_script.Line();
    return m_script.Turn() < length && (tool == Tool::Drop || length < m_mostTurns);
}

void TimelineView::Use(Tool tool)
{
    const auto line = static_cast<int>(m_picked);
    const auto turn = static_cast<int>(m_script.Turn());
    if (CanUse(tool))
        m_controller.Give(tool == Tool::Record ? kRecord(line)
                          : tool == Tool::Drop ? kDrop(line, turn)
                                               : kAddWait(line, turn));
}

void TimelineView::JumpBy(int turns)
{
    if (m_controller.IsPlayed())
        m_controller.Give(
            kGoTo(std::clamp(static_cast<int>(m_script.Turn()) + turns, 0, static_cast<int>(m_mostTurns))));
}

void TimelineView::PickNextLine()
{
    m_picked = (m_picked + 1) % m_script.Lines().size();
    Refresh(false);
    m_controller.Update();
}

void TimelineView::OnMouse(wxMouseEvent& event)
{
    const auto line = static_cast<std::size_t>(std::max(0, event.GetY() - BoxAt(0, 0).y) / FromDIP(kBox));
    const int past = event.GetX() - BoxAt(0, m_firstTurn).x;
    m_picked = std::min(line, m_script.Lines().size() - 1);
    Refresh(false);
    JumpBy(past < 0
               ? 0
               : static_cast<int>(m_firstTurn) + past / FromDIP(kBox) - static_cast<int>(m_script.Turn()));
}

wxString TimelineView::GetLabel() const
{
    const std::size_t turn = m_script.Turn();
    wxString label = wxString::Format(_("Turn %zu."), turn + 1);
    for (std::size_t echo = 0; echo < m_script.Line(); ++echo)
    {
        const Moves& moves = m_script.Lines()[echo];
        label += " " + wxString::Format(_("Echo %zu: %s."), echo + 1,
                                        turn >= moves.size() ? _("done")
                                        : m_lost[echo][turn] ? _("blocked")
                                                             : MoveText(moves[turn]));
    }
    return label;
}

std::size_t TimelineView::TurnsInSight() const
{
    const int room = (GetClientSize().x - FromDIP(kTitleWidth + kBox)) / FromDIP(kBox);
    return std::min(m_mostTurns, static_cast<std::size_t>(std::max(1, room)));
}

wxRect TimelineView::BoxAt(std::size_t line, std::size_t turn) const
{
    const int side = FromDIP(kBox);
    const int left = (GetClientSize().x + FromDIP(kTitleWidth) - side * static_cast<int>(TurnsInSight())) / 2;
    return {left + side * (static_cast<int>(turn) - static_cast<int>(m_firstTurn)),
            FromDIP(2) + side * static_cast<int>(line), side, side};
}

void TimelineView::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(GetBackgroundColour());
    dc.Clear();
    dc.SetFont(GetFont());
    m_firstTurn = std::min(m_firstTurn, m_mostTurns - TurnsInSight());
    for (std::size_t line = 0; line < m_script.Lines().size(); ++line)
        DrawLine(dc, line);
    if (m_script.Turn() >= m_mostTurns)
        return;
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.SetPen(wxPen(*wxWHITE, FromDIP(1)));
    dc.DrawRectangle(BoxAt(0, m_script.Turn()).Union(BoxAt(m_script.Lines().size() - 1, m_script.Turn())));
    dc.SetPen(wxPen(*wxWHITE, FromDIP(3)));
    dc.DrawRectangle(BoxAt(m_picked, m_script.Turn()));
}

void TimelineView::DrawLine(wxDC& dc, std::size_t line)
{
    const bool isLast = line + 1 == m_script.Lines().size();
    const wxColour color =
        line == m_script.Line() || isLast ? m_palette[kRobotColor] : ColorOfEcho(line, m_palette);
    wxRect mark = BoxAt(line, m_firstTurn).Deflate(FromDIP(4));
    mark.x -= FromDIP(kBox);
    if (!isLast)
        DrawArt(dc, MarkOfEcho(line), mark, {ColorOfEcho(line, m_palette)});
    dc.SetTextForeground(color);
    dc.DrawLabel(isLast ? _("You") : wxString::Format(_("Echo %zu"), line + 1),
                 {0, mark.y, mark.x - FromDIP(4), mark.height}, wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
    dc.SetPen(*wxTRANSPARENT_PEN);
    const Moves& moves = m_script.Lines()[line];
    for (std::size_t turn = m_firstTurn; turn < m_firstTurn + TurnsInSight(); ++turn)
    {
        const bool hasMove = turn < moves.size();
        const bool isLost = hasMove && m_lost[line][turn];
        const double strength = line > m_script.Line() ? 0.4 : turn < m_script.Turn() ? 0.6 : 1;
        const wxRect box = BoxAt(line, turn).Deflate(FromDIP(1));
        dc.SetBrush(Mixed(SurroundColor(), color, hasMove && !isLost ? strength : 0.2));
        dc.DrawRectangle(box);
        if (!hasMove)
            continue;
        const bool isWait = moves[turn] == echo::Move::Wait;
        DrawArt(
            dc, isWait ? "echo/wait" : "echo/step", box,
            {isLost ? color : SurroundColor(), isWait ? 0 : DegreesOf(static_cast<Direction>(moves[turn]))});
        if (isLost)
            DrawArt(dc, "echo/blocked", {box.x + box.width / 2, box.y, box.width / 2, box.height / 2}, {});
    }
}

void TimelineView::DrawArt(wxDC& dc, const std::string& art, const wxRect& box, const SpriteStyle& style)
{
    wxBitmap picture = m_sprites.Art(art, wxRound(box.width * GetContentScaleFactor()), style);
    picture.SetScaleFactor(GetContentScaleFactor());
    dc.DrawBitmap(picture, box.GetTopLeft());
}
}

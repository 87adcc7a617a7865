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
constexpr int kTitleWidth = 64;

wxString MoveText(Move move)
{
    return move == Move::Wait
               ? _("wait")
               : std::array{_("up"), _("right"), _("down"), _("left")}.at(static_cast<std::size_t>(move));
}
}

TimelineView::TimelineView(wxWindow* parent, const Palette& palette) : m_palette(palette)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "timeline");
    SetOwnFont(GetFont().Bold().Scaled(0.85F));
    SetOwnBackgroundColour(SurroundColor());
    SetSpokenName(*this, _("Timeline"), Role::Chart);
    Bind(wxEVT_PAINT, &TimelineView::OnPaint, this);
}

void TimelineView::SetRoom(const Room& room)
{
    m_mostTurns = static_cast<std::size_t>(room.MostTurns());
    SetMinSize({1, FromDIP(kBox) * (room.MostEchoes() + 1) + FromDIP(8)});
    Refresh(false);
}

void TimelineView::ShowMoment(const Moment& moment)
{
    std::vector<Moves> lines = moment.echoes;
    lines.push_back(moment.attempt);
    if (std::exchange(m_lines, lines) != lines)
        Refresh(false);
    SetSpokenValue(*this, GetLabel());
}

wxString TimelineView::GetLabel() const
{
    wxString label = wxString::Format(_("Turn %zu."), Turn() + 1);
    for (std::size_t echo = 0; echo + 1 < m_lines.size(); ++echo)
        label += " " + wxString::Format(_("Echo %zu: %s."), echo + 1,
                                        Turn() < m_lines[echo].size() ? MoveText(m_lines[echo][Turn()])
                                                                      : _("done"));
    return label;
}

std::size_t TimelineView::TurnsInSight() const
{
    const int room = (GetClientSize().x - FromDIP(kTitleWidth + kBox)) / FromDIP(kBox);
    return std::min(m_mostTurns, static_cast<std::size_t>(std::max(1, room)));
}

wxRect TimelineView::BoxAt(std::size_t line, std::size_t column) const
{
    const int side = FromDIP(kBox);
    const int left = (GetClientSize().x + FromDIP(kTitleWidth) - side * static_cast<int>(TurnsInSight())) / 2;
    return {left + side * static_cast<int>(column), FromDIP(2) + side * static_cast<int>(line), side, side};
}

void TimelineView::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(GetBackgroundColour());
    dc.Clear();
    dc.SetFont(GetFont());
    // A long attempt scrolls, with the present turn in the middle.
    const std::size_t first =
        std::min(Turn() - std::min(Turn(), TurnsInSight() / 2), m_mostTurns - TurnsInSight());
    for (std::size_t line = 0; line < m_lines.size(); ++line)
        DrawLine(dc, line, first);
    if (Turn() >= m_mostTurns)
        return;
    dc.SetPen(wxPen(*wxWHITE, FromDIP(2)));
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRectangle(BoxAt(0, Turn() - first).Union(BoxAt(m_lines.size() - 1, Turn() - first)));
}

void TimelineView::DrawLine(wxDC& dc, std::size_t line, std::size_t firstTurn)
{
    const bool isPlayer = line + 1 == m_lines.size();
    const wxColour& color = m_palette[isPlayer ? kRobotColor : kEchoColor];
    wxRect title = BoxAt(line, 0);
    title.x -= FromDIP(kTitleWidth);
    title.width = FromDIP(kTitleWidth - 6);
    dc.SetTextForeground(color);
    dc.DrawLabel(isPlayer ? _("You") : wxString::Format(_("Echo %zu"), line + 1), title,
                 wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
    dc.SetPen(*wxTRANSPARENT_PEN);
    for (std::size_t column = 0; column < TurnsInSight(); ++column)
    {
        const std::size_t turn = firstTurn + column;
        const bool hasMove = turn < m_lines[line].size();
        const double strength = turn < Turn() ? 0.55 : 1;
        const wxRect box = BoxAt(line, column).Deflate(FromDIP(1));
        dc.SetBrush(Mixed(SurroundColor(), color, hasMove ? strength : 0.2));
        dc.DrawRectangle(box);
        if (hasMove)
            DrawMove(dc, m_lines[line][turn], box);
    }
}

void TimelineView::DrawMove(wxDC& dc, echo::Move move, const wxRect& box)
{
    const bool isWait = move == echo::Move::Wait;
    wxBitmap picture =
        m_sprites.Art(isWait ? "echo/wait" : "echo/step", wxRound(box.width * GetContentScaleFactor()),
                      {SurroundColor(), isWait ? 0 : DegreesOf(static_cast<Direction>(move))});
    picture.SetScaleFactor(GetContentScaleFactor());
    dc.DrawBitmap(picture, box.GetTopLeft());
}
}

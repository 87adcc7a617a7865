#include "forms/contest/projector.h"

#include "forms/drawing/canvas.h"
#include "forms/drawing/palette.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/dcbuffer.h>

namespace
{
constexpr std::size_t kRowsInColumn = 15;
constexpr std::size_t kRowsOnPage = 2 * kRowsInColumn;

void UseLetters(wxDC& dc, int height, const wxColour& color)
{
    dc.SetFont(wxFontInfo(wxSize(0, std::max(1, height))).Bold());
    dc.SetTextForeground(color);
}
}

Projector::Projector(wxWindow* parent, const Standings& standings)
    : wxFrame(parent, wxID_ANY, _("Standings on the Whole Screen")), m_name(ToWx(standings.Name())),
      m_rows(standings.rows), m_screen(new wxWindow(this, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                                                    wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE, "projector"))
{
    m_screen->SetBackgroundStyle(wxBG_STYLE_PAINT);
    SetSpokenName(*m_screen, m_name, Role::Picture);
    m_screen->Bind(wxEVT_PAINT, &Projector::OnPaint, this);
    m_screen->Bind(wxEVT_LEFT_UP, [this](wxMouseEvent&) { TurnPage(); });
    m_screen->Bind(wxEVT_KEY_DOWN, [this](wxKeyEvent& key) {
        if (key.GetKeyCode() == WXK_ESCAPE || key.GetKeyCode() == WXK_F11)
            Close();
        else if (key.HasAnyModifiers())
            key.Skip();
        else
            TurnPage();
    });
    CentreOnParent();  // so that it fills the screen that the standings are on
    Show();
    ShowFullScreen(true);
    m_screen->SetFocus();
}

void Projector::TurnPage()
{
    m_first = m_first + kRowsOnPage < m_rows.size() ? m_first + kRowsOnPage : 0;
    m_screen->Refresh();
}

void Projector::DrawRow(wxDC& dc, const Standings::Row& row, const wxRect& area) const
{
    const int unit = area.height;
    dc.SetBrush(Mixed(SurroundColor(), *wxWHITE, 0.09));
    dc.DrawRectangle(wxRect(area).Deflate(0, std::max(1, unit / 20)));
    dc.SetTextForeground(row.rank <= 3 && row.points > 0 ? HighlightColor() : *wxWHITE);
    const wxRect name(area.x + unit * 3 / 2, area.y, area.width - unit * 7 / 2, unit);
    const bool isRanked = std::ranges::any_of(
        row.shares, [](const Standings::Share& share) { return share.showing != Showing::Absent; });
    dc.DrawLabel(isRanked ? NumberText(row.rank) : "", {area.x, area.y, unit * 6 / 5, unit},
                 wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
    dc.DrawLabel(
        wxControl::Ellipsize(ToWx(row.name.Text()), dc, wxELLIPSIZE_END, name.width, wxELLIPSIZE_FLAGS_NONE),
        name, wxALIGN_CENTRE_VERTICAL);
    dc.DrawLabel(isRanked ? NumberText(row.points) : L"–", wxRect(area).Deflate(unit / 3, 0),
                 wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
}

void Projector::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(m_screen);
    dc.SetBackground(SurroundColor());
    dc.Clear();
    dc.SetPen(*wxTRANSPARENT_PEN);
    const wxSize size = m_screen->GetClientSize();
    const int unit = size.y / static_cast<int>(kRowsInColumn + 3);

    UseLetters(dc, unit, *wxWHITE);
    dc.DrawLabel(wxControl::Ellipsize(m_name, dc, wxELLIPSIZE_END, size.x - unit, wxELLIPSIZE_FLAGS_NONE),
                 {0, 0, size.x, 2 * unit}, wxALIGN_CENTRE);
    UseLetters(dc, unit * 3 / 8, Mixed(SurroundColor(), *wxWHITE, 0.6));
    dc.DrawLabel(m_rows.size() > kRowsOnPage ? _("Space turns the page. Esc closes this.")
                                             : _("Esc closes this."),
                 {0, size.y - unit, size.x, unit}, wxALIGN_CENTRE);

    UseLetters(dc, unit * 2 / 3, *wxWHITE);
    const std::size_t count = std::min(kRowsOnPage, m_rows.size() - m_first);
    const int width = (size.x - 2 * unit) / 2;
    const int left = count > kRowsInColumn ? unit * 2 / 3 : (size.x - width) / 2;
    for (std::size_t index = 0; index < count; ++index)
        DrawRow(dc, m_rows[m_first + index],
                {left + static_cast<int>(index / kRowsInColumn) * (width + unit * 2 / 3),
                 (2 + static_cast<int>(index % kRowsInColumn)) * unit, width, unit});
}

#include "forms/launcher/star_bar.h"

#include "forms/widgets/accessibility.h"

#include <wx/dcclient.h>

StarBar::StarBar(wxWindow* parent, const wxString& name)
    : wxWindow(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "star bar")
{
    SetMinSize({1, std::max(GetCharHeight(), m_star.SizeIn(*this))});
    SetSpokenName(*this, name, Role::Text);
    Bind(wxEVT_PAINT, &StarBar::OnPaint, this);
}

void StarBar::SetCount(std::size_t earned, std::size_t possible)
{
    m_earned = earned;
    m_possible = possible;
    SetSpokenValue(*this, GetLabel());
    Refresh();
}

void StarBar::OnPaint(wxPaintEvent& /*event*/)
{
    wxPaintDC dc(this);
    if (m_possible == 0)
        return;
    const wxRect all = GetClientRect();
    const int star = m_star.SizeIn(*this);
    dc.DrawBitmap(m_star.For(*this, m_earned > 0), 0, (all.height - star) / 2);
    dc.SetFont(GetFont());
    dc.SetTextForeground(GetForegroundColour());
    dc.DrawLabel(GetLabel(), all, wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
    wxRect bar(star + FromDIP(4), all.height / 2 - FromDIP(4),
               all.width - star - GetTextExtent("00 / 00").x - FromDIP(10), FromDIP(8));
    dc.SetPen(*wxTRANSPARENT_PEN);
    dc.SetBrush(wxColour(190, 194, 202));
    dc.DrawRoundedRectangle(bar, bar.height / 2.0);
    bar.width = std::max(bar.height, bar.width * static_cast<int>(m_earned) / static_cast<int>(m_possible));
    dc.SetBrush(wxColour(245, 176, 20));
    if (m_earned > 0)
        dc.DrawRoundedRectangle(bar, bar.height / 2.0);
}

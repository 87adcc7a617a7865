#include "forms/bars/scoreboard.h"

#include "forms/drawing/palette.h"
#include "forms/widgets/accessibility.h"

#include <wx/control.h>
#include <wx/dcbuffer.h>

Scoreboard::Scoreboard(wxWindow* parent)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Hide();
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "scoreboard");
    m_large = GetFont().Bold().Scaled(1.75F);
    SetOwnFont(GetFont().Scaled(0.85F));
    SetOwnForegroundColour({190, 200, 220});
    SetOwnBackgroundColour(SurroundColor());
    SetSpokenName(*this, _("Scoreboard"), Role::Text);
    Bind(wxEVT_PAINT, &Scoreboard::OnPaint, this);
}

void Scoreboard::SetFigures(std::vector<Figure> figures)
{
    const std::vector<Figure> old = std::exchange(m_figures, std::move(figures));
    if (old != m_figures)
        SetSpokenValue(*this, GetLabel());
    if (old.size() != m_figures.size())
        return Refresh(false);
    for (std::size_t index = 0; index < old.size(); ++index)
        if (old[index] != m_figures[index])
            RefreshRect(PlaceOf(index), false);
}

wxString Scoreboard::GetLabel() const
{
    wxString label;
    for (const Figure& figure : m_figures)
        label += (label.empty() ? "" : "; ") + figure.title + " " + figure.value;
    return label;
}

/// All have one width, so that none moves when another grows.
wxRect Scoreboard::PlaceOf(std::size_t index) const
{
    const wxSize size = GetClientSize();
    const auto count = static_cast<int>(m_figures.size());
    const int width = std::min(size.x / count, FromDIP(150));
    return {(size.x - count * width) / 2 + static_cast<int>(index) * width, 0, width, size.y};
}

void Scoreboard::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(GetBackgroundColour());
    dc.Clear();
    for (std::size_t index = 0; index < m_figures.size(); ++index)
        if (IsExposed(PlaceOf(index)))
            DrawFigure(dc, m_figures[index], PlaceOf(index));
}

void Scoreboard::DrawFigure(wxDC& dc, const Figure& figure, const wxRect& place)
{
    const wxDCClipper clipper(dc, place);
    dc.SetFont(GetFont());
    dc.SetTextForeground(figure.tint.value_or(GetForegroundColour()));
    dc.DrawLabel(wxControl::Ellipsize(figure.title, dc, wxELLIPSIZE_END, place.width, wxELLIPSIZE_FLAGS_NONE),
                 place, wxALIGN_TOP | wxALIGN_CENTRE_HORIZONTAL);

    const int size = std::min(place.height - dc.GetCharHeight(), place.width / std::max(1, figure.icons));
    for (int icon = 0; icon < figure.icons; ++icon)
    {
        wxBitmap picture = m_sprites.Art(figure.icon, wxRound(size * GetContentScaleFactor()), {figure.tint});
        picture.SetScaleFactor(GetContentScaleFactor());
        dc.DrawBitmap(picture, place.x + (place.width - figure.icons * size) / 2 + icon * size,
                      place.height - size);
    }
    if (figure.icons > 0)
        return;
    dc.SetFont(m_large);
    dc.SetTextForeground(figure.tint.value_or(*wxWHITE));
    dc.DrawLabel(figure.value, place, wxALIGN_BOTTOM | wxALIGN_CENTRE_HORIZONTAL);
}

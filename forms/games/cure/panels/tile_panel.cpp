#include "forms/games/cure/panels/tile_panel.h"

#include "forms/drawing/palette.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"

#include <wx/dcbuffer.h>
#include <wx/textwrapper.h>

namespace cure
{
namespace
{
bool LookAlike(const Tile& a, const Tile& b)
{
    return std::tie(a.place, a.title, a.note, a.details, a.look) ==
           std::tie(b.place, b.title, b.note, b.details, b.look);
}

/// A text that is too long is set smaller before it is cut.
void DrawFitted(wxDC& dc, const wxString& text, const wxRect& place, wxFont font, int alignment)
{
    dc.SetFont(font);
    for (int step = 0; step < 2 && dc.GetTextExtent(text).x > place.width; ++step)
        dc.SetFont(font.Scale(0.9F));
    dc.DrawLabel(wxControl::Ellipsize(text, dc, wxELLIPSIZE_END, place.width, wxELLIPSIZE_FLAGS_NONE), place,
                 alignment | wxALIGN_CENTRE_VERTICAL);
}

wxPoint CentreOf(const wxRect& place)
{
    return place.GetPosition() + place.GetSize() / 2;
}
}

TilePanel::TilePanel(wxWindow* parent, const wxString& name, const wxString& spokenName)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE,
           name);
    SetFont(SmallFont(*this));
    SetSpokenName(*this, spokenName, Role::List);
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(type, &TilePanel::OnFocus, this);
    Bind(wxEVT_PAINT, &TilePanel::OnPaint, this);
    Bind(wxEVT_KEY_DOWN, &TilePanel::OnKeyDown, this);
    Bind(wxEVT_SIZE, [this](wxSizeEvent&) { m_isLaidOut = false; });
    for (const auto& type : {wxEVT_MOTION, wxEVT_LEFT_DOWN, wxEVT_LEAVE_WINDOW})
        Bind(type, &TilePanel::OnMouse, this);
}

wxRect TilePanel::TileAt(int top, int index, int count) const
{
    const int pitch = (Inside().width + Gap()) / count;
    return {Inside().x + index * pitch, top, pitch - Gap(), TileHeight()};
}

wxArrayString TilePanel::Wrapped(const wxString& text, int width)
{
    struct Wrapper : wxTextWrapper
    {
        void OnOutputLine(const wxString& line) override { lines.push_back(line); }

        wxArrayString lines;
    } wrapper;
    wrapper.Wrap(this, text, width);
    return wrapper.lines;
}

void TilePanel::ShowGame()
{
    Board board = Arrange();
    m_isLaidOut = true;
    if (board.lettering != m_board.lettering || !std::ranges::equal(board.tiles, m_board.tiles, LookAlike))
        Refresh(false);
    m_board = std::move(board);
    if (m_current && *m_current >= Tiles().size())
        m_current.reset();
    Speak();
}

wxString TilePanel::GetLabel() const
{
    wxString label;
    for (const Lettering& line : m_board.lettering)
        label += line.text.empty() ? line.text : line.text + "\n";
    return label;
}

void TilePanel::Speak()
{
    const Tile* tile = m_current ? &Tiles()[*m_current] : nullptr;
    SetSpokenValue(*this,
                   tile == nullptr ? GetLabel() : tile->title + ", " + tile->note + ". " + tile->details);
}

void TilePanel::PointAt(std::optional<std::size_t> tile)
{
    if (std::exchange(m_current, tile) == tile)
        return;
    Refresh(false);
    Speak();
}

void TilePanel::Press()
{
    if (const Tile tile = m_current ? Tiles()[*m_current] : Tile();
        tile.look != Tile::Look::Off && tile.press)
        tile.press();  // a copy, as the press lays the board out again
}

void TilePanel::OnPaint(wxPaintEvent& /*event*/)
{
    if (!m_isLaidOut)
        ShowGame();
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(SurroundColor());
    dc.Clear();
    dc.SetPen(*wxTRANSPARENT_PEN);
    for (const auto& [place, text, color, isBold, alignment] : m_board.lettering)
    {
        dc.SetBrush(color);
        dc.SetTextForeground(color);
        if (text.empty())
            dc.DrawRectangle(place);
        else
            DrawFitted(dc, text, place, isBold ? GetFont().Bold() : GetFont(), alignment);
    }
    for (std::size_t index = 0; index < Tiles().size(); ++index)
        DrawTile(dc, Tiles()[index], index == m_current);
    if (!m_current || m_board.detailsPlace.IsEmpty())
        return;
    dc.SetTextForeground(InkColor());
    const wxRect& place = m_board.detailsPlace;
    const wxArrayString lines = place.height < 2 * LineHeight()
                                    ? wxArrayString(1, &Tiles()[*m_current].details)
                                    : Wrapped(Tiles()[*m_current].details, place.width);
    for (int top = place.y; const wxString& line : lines)
        DrawFitted(dc, line, {place.x, std::exchange(top, top + LineHeight()), place.width, LineHeight()},
                   GetFont(), wxALIGN_LEFT);
}

void TilePanel::DrawTile(wxDC& dc, const Tile& tile, bool isCurrent) const
{
    const std::array<std::pair<wxColour, wxColour>, 4> colors{{{{38, 43, 56}, {150, 155, 168}},
                                                               {{66, 78, 106}, InkColor()},
                                                               {HighlightColor(), {25, 25, 30}},
                                                               {{22, 104, 96}, {215, 250, 240}}}};
    const auto& [fill, ink] = colors.at(static_cast<std::size_t>(tile.look));
    dc.SetPen(isCurrent ? wxPen(*wxWHITE, FromDIP(HasFocus() ? 2 : 1)) : *wxTRANSPARENT_PEN);
    dc.SetBrush(fill);
    dc.DrawRoundedRectangle(tile.place, FromDIP(4));
    dc.SetTextForeground(ink);
    const wxArrayString notes = wxSplit(tile.note, '\n', '\0');
    wxRect line = wxRect(tile.place).Deflate(FromDIP(3), 0);
    line.y += (line.height - static_cast<int>(1 + notes.size()) * LineHeight()) / 2;
    line.height = LineHeight();
    DrawFitted(dc, tile.title, line, GetFont().Bold(), wxALIGN_CENTRE_HORIZONTAL);
    for (const wxString& note : notes)
    {
        line.y += LineHeight();
        DrawFitted(dc, note, line, GetFont(), wxALIGN_CENTRE_HORIZONTAL);
    }
}

void TilePanel::OnFocus(wxFocusEvent& event)
{
    event.Skip();
    const bool isGained = event.GetEventType() == wxEVT_SET_FOCUS && !Tiles().empty();
    PointAt(isGained ? std::optional(m_current.value_or(0)) : std::nullopt);
    Refresh(false);
}

void TilePanel::OnMouse(wxMouseEvent& event)
{
    event.Skip();
    const auto tile = std::ranges::find_if(
        Tiles(), [&](const Tile& each) { return each.place.Contains(event.GetPosition()); });
    PointAt(tile == Tiles().end() || event.Leaving()
                ? std::nullopt
                : std::optional(static_cast<std::size_t>(tile - Tiles().begin())));
    if (event.LeftDown())
        Press();
}

/// An arrow goes to the nearest tile that lies that way.
void TilePanel::OnKeyDown(wxKeyEvent& event)
{
    const int code = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
    if (code == WXK_RETURN || code == WXK_NUMPAD_ENTER || code == WXK_SPACE)
        return Press();
    if (code < WXK_LEFT || code > WXK_DOWN || Tiles().empty())
        return event.Skip(!HandleAsNavigationKey(event));

    const wxPoint way = std::array<wxPoint, 4>{{{-1, 0}, {0, -1}, {1, 0}, {0, 1}}}.at(
        static_cast<std::size_t>(code - WXK_LEFT));
    const wxPoint from = CentreOf(Tiles()[m_current.value_or(0)].place);
    const auto rankOf = [&](const Tile& tile) {
        const wxPoint step = CentreOf(tile.place) - from;
        const int ahead = step.x * way.x + step.y * way.y;
        return std::pair(ahead <= 0, std::abs(ahead) + 3 * std::abs(step.x * way.y + step.y * way.x));
    };
    const auto nearest = std::ranges::min_element(Tiles(), {}, rankOf);
    PointAt(rankOf(*nearest).first ? m_current.value_or(0)
                                   : static_cast<std::size_t>(nearest - Tiles().begin()));
}
}

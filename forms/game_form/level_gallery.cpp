#include "forms/game_form/level_gallery.h"

#include "forms/game_form/level_list.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <ranges>
#include <wx/dcbuffer.h>

namespace
{
constexpr int kPadding = 6;
constexpr int kNameLines = 2;

/// As many words as fit go on the first line.
wxString OnTwoLines(const wxString& name, const wxDC& dc, int width)
{
    wxString first = name;
    while (dc.GetTextExtent(first).x > width && first.Contains(' '))
        first = first.BeforeLast(' ');
    const auto cut = [&](const wxString& line) {
        return wxControl::Ellipsize(line, dc, wxELLIPSIZE_END, width, wxELLIPSIZE_FLAGS_NONE);
    };
    return first == name ? cut(name) : cut(first) + "\n" + cut(name.Mid(first.length() + 1));
}
}

LevelGallery::LevelGallery(wxWindow* parent, AppContext& context, const FormType& type,
                           const Options& options)
    : m_painter(type.painter), m_progress(context.ProgressIn(type.game)),
      m_palette(type.game.id, type.colors, &context.GetSettings())
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxFULL_REPAINT_ON_RESIZE, "gallery");
    SetMinSize(FromDIP(wxSize(560, 300)));
    SetSpokenName(*this, _("Levels"), Role::List);
    for (const Level& level : type.game.ShippedLevels())
        m_levels.push_back(type.game.AsPlayed(level, options));
    Bind(wxEVT_PAINT, &LevelGallery::OnPaint, this);
    Bind(wxEVT_MOTION, &LevelGallery::OnMouse, this);
    Bind(wxEVT_LEFT_UP, &LevelGallery::OnMouse, this);
    Bind(wxEVT_CHAR_HOOK, &LevelGallery::OnKey, this);
    for (const auto& change : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(change, [this](wxFocusEvent& event) {
            event.Skip();
            RefreshRect(TileOf(m_selection));
        });
}

wxString LevelGallery::GetLabel() const
{
    return m_levels.empty() ? wxString() : LevelLabel(Selection(), m_levels.at(Selection()));
}

void LevelGallery::Select(int index)
{
    RefreshRect(TileOf(std::exchange(m_selection, std::clamp(index, 0, Count() - 1))));
    RefreshRect(TileOf(m_selection));
    SetSpokenValue(
        *this, GetLabel() + ", " +
                   Worded(Message(Plural("%s star", "%s stars"), m_progress.StarsOf(Selection()).count())));
    Send(wxEVT_LISTBOX);
}

void LevelGallery::Send(wxEventType type)
{
    wxCommandEvent event(type, GetId());
    ProcessWindowEvent(event);
}

wxSize LevelGallery::TileSize(int columns) const
{
    return {GetClientSize().x / columns, GetClientSize().y / ((Count() + columns - 1) / columns)};
}

wxSize LevelGallery::PictureSize(int columns) const
{
    wxSize room = TileSize(columns) - FromDIP(wxSize(2 * kPadding, 2 * kPadding + 4)) -
                  wxSize(0, kNameLines * GetCharHeight() + m_stars.SizeIn(*this));
    room.DecTo({room.y * 3 / 2, room.x});
    room.IncTo({1, 1});
    return room;
}

int LevelGallery::Columns() const
{
    return std::ranges::max(std::views::iota(1, Count() + 1), {}, [this](int columns) {
        return std::min(PictureSize(columns).x * 3, PictureSize(columns).y * 4);
    });
}

wxRect LevelGallery::TileOf(int index) const
{
    const int columns = Columns();
    const wxSize tile = TileSize(columns);
    return {wxPoint(index % columns * tile.x, index / columns * tile.y), tile};
}

void LevelGallery::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(SurroundColor());
    dc.Clear();
    dc.SetFont(GetFont().Scaled(0.92F));
    dc.SetTextForeground(*wxWHITE);
    for (int index = 0; index < Count(); ++index)
        if (IsExposed(TileOf(index)))
            DrawTile(dc, index);
}

void LevelGallery::DrawTile(wxDC& dc, int index)
{
    const auto level = static_cast<std::size_t>(index);
    const wxSize size = PictureSize(Columns());
    wxBitmap& picture = m_pictures[index];
    if (const wxSize pixels = size * GetContentScaleFactor(); !picture.IsOk() || picture.GetSize() != pixels)
    {
        picture = Thumbnail(m_painter, m_levels[level], m_palette, m_sprites, pixels);
        picture.SetScaleFactor(GetContentScaleFactor());
    }
    const int star = m_stars.SizeIn(*this);
    const wxRect tile = TileOf(index);
    const wxRect content =
        wxRect(wxSize(size.x, size.y + FromDIP(4) + kNameLines * GetCharHeight() + star)).CentreIn(tile);
    dc.DrawBitmap(picture, content.GetTopLeft());
    dc.DrawLabel(OnTwoLines(LevelLabel(level, m_levels[level]), dc, tile.width - FromDIP(kPadding)),
                 {tile.x, content.y + size.y + FromDIP(2), tile.width, kNameLines * GetCharHeight()},
                 wxALIGN_CENTRE);
    for (int place = 0; place < 3; ++place)
        dc.DrawBitmap(m_stars.For(*this, m_progress.StarsOf(level)[static_cast<std::size_t>(place)]),
                      tile.x + (tile.width - 3 * star) / 2 + place * star, content.GetBottom() - star);
    if (index != m_selection)
        return;
    dc.SetPen(wxPen(HighlightColor(), FromDIP(HasFocus() ? 3 : 1)));
    dc.SetBrush(*wxTRANSPARENT_BRUSH);
    dc.DrawRoundedRectangle(
        wxRect(tile.x, content.y - FromDIP(kPadding), tile.width, content.height + FromDIP(2 * kPadding))
            .Deflate(FromDIP(2)),
        FromDIP(6));
}

/// A pointer that merely lies where the dialog opens selects nothing.
void LevelGallery::OnMouse(wxMouseEvent& event)
{
    if (std::exchange(m_pointer, event.GetPosition()).value_or(event.GetPosition()) == event.GetPosition() &&
        !event.LeftUp())
        return;
    for (int index = 0; index < Count(); ++index)
        if (TileOf(index).Contains(event.GetPosition()))
        {
            if (index != m_selection)
                Select(index);
            if (event.LeftUp())
                Send(wxEVT_LISTBOX_DCLICK);
        }
}

void LevelGallery::OnKey(wxKeyEvent& event)
{
    const std::map<int, int> steps{
        {WXK_LEFT, -1},        {WXK_RIGHT, 1},       {WXK_UP, m_selection < Columns() ? 0 : -Columns()},
        {WXK_DOWN, Columns()}, {WXK_HOME, -Count()}, {WXK_END, Count()}};
    const int code = event.GetKeyCode();
    if (code == WXK_DOWN && m_selection / Columns() == (Count() - 1) / Columns())
        Navigate();
    else if (steps.contains(code))
        Select(m_selection + steps.at(code));
    else if (code == WXK_RETURN || code == WXK_NUMPAD_ENTER)
        Send(wxEVT_LISTBOX_DCLICK);
    else
        event.Skip();
}

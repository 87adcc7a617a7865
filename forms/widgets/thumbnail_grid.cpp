#include "forms/widgets/thumbnail_grid.h"

#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <ranges>
#include <wx/control.h>
#include <wx/dc.h>
#include <wx/settings.h>

namespace
{
constexpr int kPictureWidth = 132;
constexpr int kPictureHeight = 80;
constexpr int kPadding = 7;
}

ThumbnailGrid::ThumbnailGrid(wxWindow* parent, std::function<void()> onActivate)
    : wxScrolledCanvas(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize,
                       wxVSCROLL | wxBORDER_THEME | wxFULL_REPAINT_ON_RESIZE, "levels"),
      m_onActivate(std::move(onActivate))
{
    SetBackgroundColour(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOX));
    SetMinSize({SmallestTile().x * 4, SmallestTile().y + FromDIP(kPadding)});
    Bind(wxEVT_LEFT_DOWN, &ThumbnailGrid::OnClick, this);
    Bind(wxEVT_LEFT_DCLICK, &ThumbnailGrid::OnClick, this);
    Bind(wxEVT_CHAR_HOOK, &ThumbnailGrid::OnKey, this);
    Bind(wxEVT_SIZE, &ThumbnailGrid::OnSize, this);
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(type, &ThumbnailGrid::OnFocus, this);
    SetSpokenName(*this, _("Levels"), Role::List);
}

void ThumbnailGrid::SetItems(std::vector<Item> items)
{
    m_items = std::move(items);
    Refresh();
}

wxString ThumbnailGrid::GetLabel() const
{
    return m_items.empty() ? wxString() : m_items.at(static_cast<std::size_t>(m_selection)).label;
}

wxString ThumbnailGrid::SelectionText() const
{
    const Item& item = m_items.at(static_cast<std::size_t>(m_selection));
    wxString text = item.label;
    if (item.stars)
        text += ", " + Worded(Message(Plural("%s star", "%s stars"), item.stars->count()));
    return item.best.empty() ? text : text + ", " + item.best;
}

wxSize ThumbnailGrid::SmallestTile() const
{
    return FromDIP(wxSize(kPictureWidth + 2 * kPadding, kPictureHeight + 2 * kPadding + 2)) +
           wxSize(0, 2 * GetCharHeight());
}

wxSize ThumbnailGrid::TileSize() const
{
    const wxSize smallest = SmallestTile();
    const int height = std::max(GetClientSize().y, smallest.y);
    return {smallest.x, height / (height / smallest.y)};
}

int ThumbnailGrid::Columns() const
{
    return std::max(1, GetClientSize().x / TileSize().x);
}

int ThumbnailGrid::PlaceOf(int index) const
{
    int place = -1;
    for (const Item& item : m_items | std::views::take(index + 1))
        place = item.heading.empty() ? place + 1 : (place + Columns()) / Columns() * Columns() + 1;
    return place;
}

void ThumbnailGrid::SelectRowsAway(int rows)
{
    const int wanted = PlaceOf(m_selection) + rows * Columns();
    Select(std::ranges::min(std::views::iota(0, Count()), {}, [&](int index) {
        return std::pair(std::abs(PlaceOf(index) / Columns() - wanted / Columns()),
                         std::abs(PlaceOf(index) - wanted));
    }));
}

void ThumbnailGrid::DrawHeading(wxDC& dc, const wxString& heading, wxRect tile)
{
    const wxDCFontChanger font(dc, GetFont().Bold().Scaled(1.2F));
    dc.SetTextForeground(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT));
    dc.DrawLabel(heading, tile.Deflate(FromDIP(kPadding)), wxALIGN_CENTRE);
}

wxRect ThumbnailGrid::TileAt(int place) const
{
    const wxSize tile = TileSize();
    const int margin = (GetClientSize().x - Columns() * tile.x) / 2;
    return {wxPoint(margin + place % Columns() * tile.x, place / Columns() * tile.y), tile};
}

void ThumbnailGrid::Select(int index)
{
    m_selection = std::clamp(index, 0, Count() - 1);
    const wxRect tile = TileOf(m_selection);
    const int unit = tile.height;
    const int top = GetViewStart().y * unit;
    if (tile.y < top)
        Scroll(0, tile.y / unit);
    else if (tile.GetBottom() > top + GetClientSize().y)
        Scroll(0, (tile.GetBottom() - GetClientSize().y) / unit + 1);
    SetSpokenValue(*this, SelectionText());
    Refresh();
    m_onSelect();
}

void ThumbnailGrid::OnDraw(wxDC& dc)
{
    const wxRect inSight(CalcUnscrolledPosition(wxPoint()), GetClientSize());
    const wxSize picture = FromDIP(wxSize(kPictureWidth, kPictureHeight));
    dc.SetFont(GetFont());
    dc.SetPen(HasFocus() ? wxPen(wxSystemSettings::GetColour(wxSYS_COLOUR_LISTBOXTEXT), FromDIP(2))
                         : *wxTRANSPARENT_PEN);
    dc.SetBrush(wxSystemSettings::GetColour(wxSYS_COLOUR_HIGHLIGHT));
    for (int index = 0; Item & item : m_items)
    {
        const bool isSelected = index == m_selection;
        if (!item.heading.empty())
            DrawHeading(dc, item.heading, TileAt(PlaceOf(index) - 1));
        wxRect tile = TileOf(index++);
        if (!tile.Intersects(inSight))
            continue;
        if (!item.picture.IsOk())
        {
            item.picture = item.makePicture(picture * GetContentScaleFactor());
            item.picture.SetScaleFactor(GetContentScaleFactor());
        }
        tile.Deflate(0, (tile.height - SmallestTile().y) / 2);
        if (isSelected)
            dc.DrawRoundedRectangle(wxRect(tile).Deflate(FromDIP(2)), FromDIP(4));
        tile.Deflate(FromDIP(kPadding));
        dc.DrawBitmap(item.picture, tile.GetTopLeft());
        dc.SetTextForeground(
            wxSystemSettings::GetColour(isSelected ? wxSYS_COLOUR_HIGHLIGHTTEXT : wxSYS_COLOUR_LISTBOXTEXT));
        tile.height -= GetCharHeight();
        DrawStars(dc, item, {tile.x, tile.GetBottom() + 1, tile.width, GetCharHeight()});
        dc.DrawLabel(wxControl::Ellipsize(item.label, dc, wxELLIPSIZE_END, tile.width + FromDIP(kPadding),
                                          wxELLIPSIZE_FLAGS_NONE),
                     tile, wxALIGN_BOTTOM | wxALIGN_CENTRE_HORIZONTAL);
    }
}

void ThumbnailGrid::DrawStars(wxDC& dc, const Item& item, const wxRect& line)
{
    if (!item.stars)
        return;
    const int size = m_starPictures.SizeIn(*this);
    const wxString best = item.best.empty() ? item.best : " " + item.best;
    int x = line.x + (line.width - 3 * size - dc.GetTextExtent(best).x) / 2;
    for (std::size_t star = 0; star < item.stars->size(); ++star, x += size)
        dc.DrawBitmap(m_starPictures.For(*this, item.stars->test(star)), x,
                      line.y + (line.height - size) / 2);
    dc.DrawText(best, x, line.y);
}

void ThumbnailGrid::OnClick(wxMouseEvent& event)
{
    SetFocus();
    const wxPoint place = CalcUnscrolledPosition(event.GetPosition());
    for (int index = 0; index < Count(); ++index)
        if (TileOf(index).Contains(place))
        {
            Select(index);
            if (event.LeftDClick())
                m_onActivate();
        }
}

void ThumbnailGrid::OnKey(wxKeyEvent& event)
{
    switch (event.GetKeyCode())
    {
    case WXK_LEFT: Select(m_selection - 1); break;
    case WXK_RIGHT: Select(m_selection + 1); break;
    case WXK_UP: SelectRowsAway(-1); break;
    case WXK_DOWN: SelectRowsAway(1); break;
    case WXK_HOME: Select(0); break;
    case WXK_END: Select(Count()); break;
    case WXK_RETURN:
    case WXK_NUMPAD_ENTER: m_onActivate(); break;
    default: event.Skip();
    }
}

void ThumbnailGrid::OnFocus(wxFocusEvent& event)
{
    event.Skip();
    Refresh();
}

void ThumbnailGrid::OnSize(wxSizeEvent& event)
{
    event.Skip();
    SetScrollRate(0, TileSize().y);
    SetVirtualSize(0, TileOf(Count() - 1).GetBottom() + 1);
    CallAfter([this] { Select(m_selection); });
}

#include "forms/games/cure/panels/shop_panel.h"

#include "forms/drawing/palette.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/accessibility.h"
#include "forms/widgets/wx_text.h"

#include <wx/dcbuffer.h>
#include <wx/stattext.h>

namespace cure
{
namespace
{
enum class Stock : std::uint8_t
{
    Owned,
    Useless,
    Locked,
    TooDear,
    ForSale
};

Stock StockOf(const CureGame& game, const Upgrade& upgrade)
{
    if (game.GetShop().Owns(upgrade.id))
        return Stock::Owned;
    if (!upgrade.Helps())
        return Stock::Useless;
    if (!game.GetShop().IsUnlocked(upgrade))
        return Stock::Locked;
    return game.CanBuy(upgrade) ? Stock::ForSale : Stock::TooDear;
}

wxString UpgradeText(const CureGame& game, const Upgrade& upgrade)
{
    const wxString title = Worded(upgrade.title);
    if (!upgrade.Helps())
        return wxString::Format(_("%s cannot help. %s"), title, Worded(upgrade.uselessBecause));
    const wxString text = title + ": " + Worded(upgrade.EffectText()) + " ";
    switch (StockOf(game, upgrade))
    {
    case Stock::Owned: return text + _("Owned.");
    case Stock::Locked:
        return text + wxString::Format(_("Needs %s."), Worded(game.GetShop().Find(upgrade.needs)->title));
    case Stock::ForSale: return text + _("Click to buy.");
    default: return text;
    }
}
}

ShopPanel::ShopPanel(wxWindow* parent, Commander& commander, wxStaticText& details)
    : m_commander(commander), m_details(details)
{
    SetBackgroundStyle(wxBG_STYLE_PAINT);
    Create(parent, wxID_ANY, wxDefaultPosition, wxDefaultSize, wxWANTS_CHARS | wxFULL_REPAINT_ON_RESIZE,
           "upgrades");
    SetMinSize(FromDIP(wxSize(340, 230)));
    SetFont(SmallFont(*this));
    SetSpokenName(*this, _("Upgrades"), Role::List);
    for (const auto& type : {wxEVT_SET_FOCUS, wxEVT_KILL_FOCUS})
        Bind(type, &ShopPanel::OnFocus, this);
    Bind(wxEVT_PAINT, &ShopPanel::OnPaint, this);
    Bind(wxEVT_KEY_DOWN, &ShopPanel::OnKeyDown, this);
    for (const auto& type : {wxEVT_MOTION, wxEVT_LEFT_DOWN})
        Bind(type, &ShopPanel::OnMouse, this);
}

ShopPanel::Shelves ShopPanel::Arrange() const
{
    constexpr int rows = 14;  // with the headings
    const wxSize cell(GetClientSize().x / 2, std::min(GetClientSize().y / rows, FromDIP(28)));
    Shelves shelves;
    int slot = 0;
    for (const Upgrade& upgrade : Upgrades())
    {
        if (shelves.headings.empty() || shelves.headings.back().first != upgrade.branch)
        {
            slot += slot % 2;
            shelves.headings.emplace_back(upgrade.branch, wxRect({0, slot / 2 * cell.y}, cell));
            slot += 2;
        }
        shelves.tiles.push_back(wxRect({slot % 2 * cell.x, slot / 2 * cell.y}, cell).Deflate(FromDIP(1)));
        ++slot;
    }
    return shelves;
}

void ShopPanel::ShowGame()
{
    const CureGame& game = m_commander.GetGame();
    std::vector<int> states;
    for (const Upgrade& upgrade : Upgrades())
        states.insert(states.end(), {static_cast<int>(StockOf(game, upgrade)), upgrade.cost});
    if (std::exchange(m_shownStates, states) != states)
        Refresh(false);

    const wxString details = UpgradeText(game, Upgrades().at(m_current));
    if (std::exchange(m_shownDetails, details) == details)
        return;
    SetSpokenValue(*this, details + " " + PointsText(Upgrades().at(m_current).cost));
    m_details.SetLabelText(details);
    m_details.Wrap(GetMinSize().x - FromDIP(10));
}

void ShopPanel::PointAt(std::size_t upgrade)
{
    if (std::exchange(m_current, upgrade) == upgrade)
        return;
    Refresh(false);
    ShowGame();
}

void ShopPanel::OnPaint(wxPaintEvent& /*event*/)
{
    wxAutoBufferedPaintDC dc(this);
    dc.SetBackground(SurroundColor());
    dc.Clear();
    const auto [headings, tiles] = Arrange();
    dc.SetFont(GetFont().Bold());
    dc.SetTextForeground(*wxWHITE);
    for (const auto& [branch, place] : headings)
        dc.DrawLabel(BranchTitle(branch), m_sprites.Art(BranchArt(branch), FromDIP(15), {}),
                     wxRect(place).Deflate(FromDIP(3), 0), wxALIGN_CENTRE_VERTICAL);
    for (std::size_t index = 0; index < tiles.size(); ++index)
    {
        dc.SetPen(index == m_current ? wxPen(*wxWHITE, FromDIP(HasFocus() ? 3 : 1)) : *wxTRANSPARENT_PEN);
        DrawTile(dc, Upgrades()[index], tiles[index]);
    }
}

void ShopPanel::DrawTile(wxDC& dc, const Upgrade& upgrade, const wxRect& tile)
{
    const Stock stock = StockOf(m_commander.GetGame(), upgrade);
    const std::array<std::pair<wxColour, wxColour>, 5> colors{{{{22, 92, 86}, {215, 250, 240}},
                                                               {{38, 43, 56}, {150, 155, 168}},
                                                               {{44, 51, 68}, {165, 174, 194}},
                                                               {{60, 70, 94}, {232, 237, 247}},
                                                               {HighlightColor(), {25, 25, 30}}}};
    const auto& [fill, ink] = colors.at(static_cast<std::size_t>(stock));
    dc.SetBrush(fill);
    dc.DrawRoundedRectangle(tile, FromDIP(3));
    dc.SetTextForeground(ink);
    dc.SetFont(stock == Stock::Useless ? GetFont().Strikethrough() : GetFont());
    const wxRect inside = wxRect(tile).Deflate(FromDIP(4), 0);
    dc.DrawLabel(Worded(upgrade.title), inside, wxALIGN_CENTRE_VERTICAL);

    dc.SetFont(GetFont());
    const bool hasIcon = stock == Stock::Owned || stock == Stock::Locked;
    const wxString price = stock == Stock::Useless ? _("no use") : NumberText(upgrade.cost);
    dc.DrawLabel(stock == Stock::Owned ? wxString() : price, inside, wxALIGN_RIGHT | wxALIGN_CENTRE_VERTICAL);
    const int side = FromDIP(13);
    if (const int right = inside.GetRight() - (stock == Stock::Owned ? 0 : dc.GetTextExtent(price).x);
        hasIcon)
        dc.DrawBitmap(m_sprites.Art(stock == Stock::Owned ? "cure/owned" : "cure/locked", side, {}),
                      right - side, tile.y + (tile.height - side) / 2);
}

void ShopPanel::OnFocus(wxFocusEvent& event)
{
    event.Skip();
    Refresh(false);
}

void ShopPanel::OnMouse(wxMouseEvent& event)
{
    event.Skip();
    const std::vector<wxRect> tiles = Arrange().tiles;
    const auto tile =
        std::ranges::find_if(tiles, [&](const wxRect& each) { return each.Contains(event.GetPosition()); });
    if (tile == tiles.end())
        return;
    PointAt(static_cast<std::size_t>(tile - tiles.begin()));
    if (event.LeftDown())
        m_commander.Buy(Upgrades()[m_current]);
}

/// An arrow goes to the nearest upgrade that lies straight that way.
void ShopPanel::OnKeyDown(wxKeyEvent& event)
{
    const int code = event.HasModifiers() ? WXK_NONE : event.GetKeyCode();
    if (code == WXK_RETURN || code == WXK_NUMPAD_ENTER || code == WXK_SPACE)
        return m_commander.Buy(Upgrades()[m_current]);
    if (code < WXK_LEFT || code > WXK_DOWN)
        return event.Skip(!HandleAsNavigationKey(event));

    const std::vector<wxRect> tiles = Arrange().tiles;
    const bool isUpright = code == WXK_UP || code == WXK_DOWN;
    const std::ptrdiff_t step = code == WXK_LEFT || code == WXK_UP ? -1 : 1;
    for (auto tile = tiles.begin() + static_cast<std::ptrdiff_t>(m_current);
         tile != (step < 0 ? tiles.begin() : tiles.end() - 1);)
        if (tile += step; !isUpright || tile->x == tiles[m_current].x)
            return PointAt(static_cast<std::size_t>(tile - tiles.begin()));
}
}

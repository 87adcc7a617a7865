#include "forms/games/cure/panels/shop_panel.h"

#include "forms/drawing/palette.h"
#include "forms/games/cure/panels/cure_text.h"
#include "forms/widgets/wx_text.h"

namespace cure
{
namespace
{
constexpr int kColumns = 6;
}

ShopPanel::ShopPanel(wxWindow* parent, Commander& commander)
    : TilePanel(parent, "upgrades", _("Upgrades")), m_commander(commander)
{
}

std::vector<const Upgrade*> ShopPanel::OnShow() const
{
    std::vector<const Upgrade*> upgrades;
    for (const Upgrade& upgrade : m_commander.GetGame().GetShop().Upgrades())
        if (upgrade.Helps())
            upgrades.push_back(&upgrade);
    return upgrades;
}

void ShopPanel::ShowNewGame()
{
    const int rows = (static_cast<int>(OnShow().size()) + kColumns - 1) / kColumns;
    SetMinSize({1, LineHeight() + 2 * Gap() + rows * (TileHeight() + Gap())});
}

Tile ShopPanel::TileOf(const Upgrade& upgrade) const
{
    const CureGame& game = m_commander.GetGame();
    Tile tile{.title = Worded(upgrade.title),
              .note = PointsText(upgrade.cost),
              .details = Worded(upgrade.EffectText())};
    if (game.GetShop().Owns(upgrade.id))
    {
        tile.note = _("owned");
        tile.look = Tile::Look::On;
    }
    else if (!game.GetShop().IsUnlocked(upgrade))
        tile.details +=
            " " + wxString::Format(_("Needs %s."), Worded(game.GetShop().Find(upgrade.needs)->title));
    else if (game.CanBuy(upgrade) && m_commander.IsInCommand())
    {
        tile.look = Tile::Look::Plain;
        tile.press = [this, id = std::string(upgrade.id)] { m_commander.Give(kBuy(id)); };
    }
    return tile;
}

Board ShopPanel::Arrange()
{
    if (!m_commander.Knows(Control::Upgrades) || m_commander.GetGame().IsOver())
        return {};
    const wxRect purse(Inside().GetPosition(), wxSize(TileAt(0, 0, kColumns).width, LineHeight()));
    Board board{
        .lettering = {{purse, PointsText(m_commander.GetGame().Points()), HighlightColor(), true,
                       wxALIGN_CENTRE_HORIZONTAL}},
        .detailsPlace = {TileAt(0, 1, kColumns).x, purse.y, Inside().width - purse.width, purse.height}};
    for (int index = 0; const Upgrade* upgrade : OnShow())
    {
        board.tiles.push_back(TileOf(*upgrade));
        board.tiles.back().place =
            TileAt(purse.GetBottom() + Gap() + index / kColumns * (TileHeight() + Gap()), index % kColumns,
                   kColumns);
        ++index;
    }
    return board;
}
}

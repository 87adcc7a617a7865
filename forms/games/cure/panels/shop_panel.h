// Under the map: the points, and the upgrades that they can buy.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

namespace cure
{
class ShopPanel : public TilePanel
{
public:
    ShopPanel(wxWindow* parent, Commander& commander);

    /// Sets its height.
    void ShowNewGame();

private:
    Board Arrange() override;
    /// Without those that cannot help in this game.
    std::vector<const Upgrade*> OnShow() const;
    Tile TileOf(const Upgrade& upgrade) const;

    Commander& m_commander;
};
}

// Beside Classic's map: the world's people, and the selected country's borders.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

namespace cure
{
class WorldPanel : public TilePanel
{
public:
    WorldPanel(wxWindow* parent, const Commander& commander)
        : TilePanel(parent, "world", _("People")), m_commander(commander)
    {
    }

    bool AcceptsFocus() const override { return false; }

private:
    Board Arrange() override;

    const Commander& m_commander;
};
}

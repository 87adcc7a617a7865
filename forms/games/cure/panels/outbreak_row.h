// What the queue says of one country: how it stands, and what each order would do there.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

namespace cure
{
struct OutbreakRow
{
    wxString name;
    wxString trend;
    wxColour trendColor;
    wxString facts;
    std::vector<Tile> orders;  ///< They have no places yet.
};

OutbreakRow RowOf(Commander& commander, std::size_t country);
}

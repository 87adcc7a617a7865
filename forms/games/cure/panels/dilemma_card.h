// The question that waits for an answer. It takes the shop's place under the map, and stops nothing.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

namespace cure
{
class DilemmaCard : public TilePanel
{
public:
    DilemmaCard(wxWindow* parent, Commander& commander);

    /// Null if there is none.
    const Dilemma* Asked() const;

private:
    Board Arrange() override;

    Commander& m_commander;
};
}

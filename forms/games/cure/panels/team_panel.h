// The teams, and the two ways to win that they are shared between.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

namespace cure
{
/// Pressing a team takes it in hand, and the next order is then for that one.
class TeamPanel : public TilePanel
{
public:
    TeamPanel(wxWindow* parent, Commander& commander);

private:
    Board Arrange() override;
    void AddWay(Board& board, int top, const wxString& title, const wxString& state,
                std::int64_t thousandths) const;
    Tile LabTile(const RaceGame& game) const;
    Tile TeamTile(const ResponseGame& game, std::size_t index) const;

    Commander& m_commander;
};
}

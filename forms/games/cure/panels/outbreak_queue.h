// The outbreaks, worst first, each with its orders.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/games/cure/panels/tile_panel.h"

#include <chrono>

namespace cure
{
class OutbreakQueue : public TilePanel
{
public:
    OutbreakQueue(wxWindow* parent, Commander& commander);

    void ShowNewGame();
    /// Scrolls to the selected country, if it is in the queue.
    void ShowSelection();

private:
    Board Arrange() override;
    void OnMouse(wxMouseEvent& event);

    int RowHeight() const { return LineHeight() + TileHeight() + 5 * Gap() / 2; }
    int RowsInSight() const;
    void Reorder();
    void ScrollBy(int rows);
    void AddRow(Board& board, int top, std::size_t country);

    Commander& m_commander;
    std::vector<std::size_t> m_countries;
    int m_first = 0;
    int m_wheel = 0;  ///< A touchpad turns it by parts of a notch.
    std::optional<int> m_pointedRow;
    std::chrono::steady_clock::time_point m_stillUntil;
};
}

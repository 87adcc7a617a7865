// The built-in mouse.
#pragma once

#include "games/core/bot.h"
#include "games/maze/mouse/mouse_game.h"

namespace maze
{
/// It knows only the walls that it has passed, and takes all others to be open. It goes to the goal and back
/// until it knows a shortest way, and then races along that.
class FloodMouse : public BotFor<MouseGame>
{
private:
    std::vector<Command> Decide(const MouseGame& game) override;

    /// From the mouse's cell, which is its first. Of equal ways, it keeps straight on.
    std::vector<Cell> WayTo(const std::vector<Cell>& targets, const MouseGame& game) const;

    Grid<bool> m_hasVisited;
    bool m_isGoingHome = false;
    bool m_isRacing = false;
};
}

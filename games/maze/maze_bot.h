// A bot that drags the circle down the shortest route, at a pace that a person can follow.
// Where things move or there is something to fetch, it takes the passage that the checker finds.
#pragma once

#include "games/core/bot.h"
#include "games/maze/maze_game.h"
#include "games/maze/passage.h"

namespace maze
{
class MazeBot : public BotFor<MazeGame>
{
public:
    explicit MazeBot(Errand errand = Errand::Flag) : m_errand(errand) {}

private:
    std::vector<Command> Decide(const MazeGame& game) override;
    std::vector<Command> AlongPassage(const MazeGame& game);

    Errand m_errand;
    std::vector<Cell> m_route;
    std::size_t m_next = 0;
};
}

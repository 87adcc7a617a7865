// A bot that fills any desert that has a closed tour. In a Journey, and in other deserts, it forages.
#pragma once

#include "games/core/bot.h"
#include "games/snake/snake_game.h"

namespace snake
{
class SnakeBot : public BotFor<SnakeGame>
{
    std::vector<Command> Decide(const SnakeGame& game) override;

    void LearnTour(const SnakeGame& game);
    Direction AlongTour(const SnakeGame& game) const;
    Direction Foraging(const SnakeGame& game) const;

    Grid<int> m_placeOnTour;
    int m_tourLength = 0;
    std::int64_t m_score = 0;
    int m_hunger = 0;  ///< Steps since the last food.
};
}

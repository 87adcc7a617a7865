// Snake's Classic mode: one desert and one life. Eat, grow, and hit nothing.
#pragma once

#include "games/snake/snake_game.h"

namespace snake
{
class ClassicSnake : public CloneableGame<ClassicSnake, SnakeGame>
{
public:
    explicit ClassicSnake(Setup setup);

    /// The food eaten.
    std::int64_t Score() const override { return std::ssize(Snake().Body()) - 2; }
    std::optional<Cell> Food() const { return m_food; }
    std::vector<Cell> Targets() const override { return m_food ? std::vector{*m_food} : std::vector<Cell>(); }

private:
    void OnTick() override;
    void Describe(Json& state) const override;
    /// On a random free cell, if there is one.
    void PlaceFood();

    std::optional<Cell> m_food;
};
}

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
    std::int64_t Score() const override { return std::ssize(Body()) - 2; }

private:
    void OnTick() override;
};
}

#include "games/snake/classic_snake.h"

#include "games/core/support/json.h"

namespace snake
{
ClassicSnake::ClassicSnake(Setup setup) : CloneableGame(std::move(setup))
{
    PlaceFood();
}

void ClassicSnake::PlaceFood()
{
    const std::vector<Cell> free = GetSands().FreeFoodCells();
    m_food = free.empty() ? std::nullopt : std::optional(Dice().Pick(free));
}

void ClassicSnake::OnTick()
{
    const Cell next = Aim(kPlayer);
    if (const std::optional<Crash> crash = GetSands().CrashAt(next, kPlayer))
    {
        CrashInto(next, kPlayer, *crash);
        return End(Status::Lost);
    }
    Serpent& snake = EditSands().Snake(kPlayer);
    snake.Grow(next == m_food ? 1 : 0);
    snake.MoveTo(next);
    if (next != m_food)
        return;
    ReportAt(next, kAte);
    PlaceFood();
    if (!m_food)
        End(Status::Won);
}

void ClassicSnake::Describe(Json& state) const
{
    SnakeGame::Describe(state);
    state["food"] = m_food ? Json(*m_food) : Json();
}
}

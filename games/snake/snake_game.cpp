#include "games/snake/snake_game.h"

#include "games/core/support/json.h"
#include "games/snake/snake_type.h"

namespace snake
{
namespace
{
int TickMsOf(const Setup& setup)
{
    return std::array{200, 135, 90}.at(SnakeSpeeds().IndexIn(setup.options));
}
}

SnakeGame::SnakeGame(Setup setup)
    : Game(std::move(setup), TickMsOf), m_random(GetSetup().seed, 1), m_sands(NewSands())
{
}

Sands SnakeGame::NewSands()
{
    return {DesertAsPlayed(CurrentLevel(), GetSetup().options), m_random};
}

void SnakeGame::OnSteer(Direction direction, int player)
{
    m_sands.Snake(static_cast<std::size_t>(player)).Steering().Press(direction);
}

Cell SnakeGame::Aim(std::size_t seat)
{
    return m_sands.Next(seat, m_sands.Snake(seat).Steering().NextHeading());
}

void SnakeGame::CrashInto(Cell cell, std::size_t seat, Crash crash)
{
    m_sands.Snake(seat).Stop(crash);
    ReportAt(cell, kCrashed, static_cast<int>(seat));
}

std::optional<Steer> SnakeGame::SteerToward(Cell target) const
{
    const std::optional<Direction> turn = Snake().Steering().TurnToward(Snake().Head(), target);
    return turn ? std::optional(Steer{*turn}) : std::nullopt;
}

std::optional<Result> SnakeGame::Earned() const
{
    if (!IsOver() || Players() > 1)
        return std::nullopt;
    return Result{Table(), {Score(), Elapsed().count()}, {-Score(), TieBreak(Elapsed())}};
}

ScoreTable SnakeGame::DefaultTable() const
{
    const std::string variant = VariantOf(GetSetup().options);
    const bool isOneLevelOfJourney = IsJourney(GetSetup().options) && !GetSetup().campaign;
    return GetSetup().origin == Origin::Own || isOneLevelOfJourney ? TableOf(GetSetup().levels.at(0), variant)
                                                                   : ScoreTable{{.variant = variant}};
}

void SnakeGame::Describe(Json& state) const
{
    state["board"] = Rows(Board());
    state["snake"] = Snake().Body();
}
}

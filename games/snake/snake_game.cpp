#include "games/snake/snake_game.h"

#include "games/core/support/json.h"
#include "games/snake/desert.h"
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

SnakeGame::SnakeGame(Setup setup) : Game(std::move(setup), TickMsOf), m_random(GetSetup().seed, 1)
{
    StartAtCentre();
}

void SnakeGame::StartAtCentre()
{
    CheckDesert(CurrentLevel()).RequirePlayable();
    m_foodCells = FoodCells(Board());
    m_steering = TurnQueue(m_random.Pick(StartingHeadings(Board())));
    m_lastTail = CentreOf(Board()) + Opposite(Heading());
    m_body = {CentreOf(Board()), m_lastTail};
    m_isBody = Grid<bool>(Board().GetSize(), false);
    for (const Cell cell : m_body)
        m_isBody[cell] = true;
    m_isAtStart = true;
    m_crash.reset();
}

std::optional<Crash> SnakeGame::CrashAt(Cell cell) const
{
    if (!Board().Contains(cell))
        return Crash::Boundary;
    if (Board()[cell] == kRock)
        return Crash::Rock;
    if (m_isBody[cell] && cell != m_body.back())
        return Crash::Itself;
    return std::nullopt;
}

SnakeGame::Step SnakeGame::Slither()
{
    const Cell next = Head() + m_steering.NextHeading();
    m_isAtStart = false;
    m_lastTail = m_body.back();
    m_crash = CrashAt(next);
    if (m_crash)
    {
        ReportAt(next, kCrashed);
        return Step::Crashed;
    }
    const bool eats = next == m_food;
    if (!eats)
    {
        m_isBody[m_body.back()] = false;
        m_body.pop_back();
    }
    m_body.push_front(next);
    m_isBody[next] = true;
    return eats ? Step::Ate : Step::Moved;
}

std::vector<Cell> SnakeGame::FreeFoodCells() const
{
    std::vector<Cell> free = m_foodCells;
    std::erase_if(free, [&](Cell cell) -> bool { return m_isBody[cell]; });
    return free;
}

bool SnakeGame::PlaceFood()
{
    const std::vector<Cell> free = FreeFoodCells();
    m_food = free.empty() ? std::nullopt : std::optional(m_random.Pick(free));
    return m_food.has_value();
}

std::optional<Steer> SnakeGame::SteerToward(Cell target) const
{
    const std::optional<Direction> turn = m_steering.TurnToward(Head(), target);
    return turn ? std::optional(Steer{*turn}) : std::nullopt;
}

std::optional<Result> SnakeGame::Earned() const
{
    if (!IsOver())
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
    state["snake"] = m_body;
    state["food"] = m_food ? Json(*m_food) : Json();
}
}

#include "games/snake/snake_game.h"

#include "games/core/board/cell_json.h"
#include "games/snake/desert.h"

namespace snake
{
namespace
{
int TickMsOf(const Setup& setup)
{
    return std::array{200, 135, 90}.at(SnakeSpeeds().IndexIn(setup.options));
}
}

OptionType SnakeSpeeds()
{
    return {"difficulty", "Speed", {{"easy", "Slow"}, {"normal", "Normal"}, {"hard", "Fast"}}, "normal"};
}

ScoreTable SpeedTable(const Options& options)
{
    const OptionValue speed = SnakeSpeeds().values.at(SnakeSpeeds().IndexIn(options));
    return {"speed:" + speed.key, speed.title + " speed"};
}

SnakeGame::SnakeGame(Setup setup)
    : CloneableGame(std::move(setup), TickMsOf), m_random(GetSetup().seed, 1),
      m_foodCells(FoodCells(Board())), m_isBody(Board().GetSize(), false)
{
    CheckDesert(CurrentLevel()).RequirePlayable();
    m_steering = TurnQueue(m_random.Pick(StartingHeadings(Board())));
    m_lastTail = CentreOf(Board()) + Opposite(Heading());
    m_body = {CentreOf(Board()), m_lastTail};
    for (const Cell cell : m_body)
        m_isBody[cell] = true;
    PlaceFood();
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

void SnakeGame::OnTick()
{
    const Cell next = Head() + m_steering.NextHeading();
    m_lastTail = m_body.back();
    m_crash = CrashAt(next);
    if (m_crash)
    {
        ReportAt(next, kCrashed);
        return End(Status::Lost);
    }

    const bool eats = next == m_food;
    if (!eats)
    {
        m_isBody[m_body.back()] = false;
        m_body.pop_back();
    }
    m_body.push_front(next);
    m_isBody[next] = true;
    if (!eats)
        return;
    ReportAt(next, kAte);
    if (!PlaceFood())
        End(Status::Won);
}

bool SnakeGame::PlaceFood()
{
    std::vector<Cell> free = m_foodCells;
    std::erase_if(free, [&](Cell cell) -> bool { return m_isBody[cell]; });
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
    return Result{Table(), {Score(), Elapsed().count()}, {-Score()}};
}

ScoreTable SnakeGame::DefaultTable() const
{
    ScoreTable bySpeed = SpeedTable(GetSetup().options);
    if (GetSetup().origin != Origin::Own)
        return bySpeed;
    const ScoreTable byLevel = Game::DefaultTable();
    return {byLevel.key + ":" + bySpeed.key, byLevel.title + ", " + bySpeed.title};
}

void SnakeGame::Describe(Json& state) const
{
    state["board"] = Rows(Board());
    state["snake"] = m_body;
    state["food"] = m_food ? Json(*m_food) : Json();
}
}

#include "games/snake/journey.h"

#include "games/core/board/path_search.h"
#include "games/core/support/json.h"
#include "games/snake/desert.h"

namespace snake
{
namespace
{
constexpr Size kWildDesert{24, 16};
/// A runner takes fright this many steps from the head, and hops on every other step.
constexpr int kFrightSteps = 4;
/// A small desert asks for no more than a piece for so many of its cells.
constexpr int kCellsPerPiece = 4;
}

Journey::Journey(Setup setup)
    : CloneableGame(std::move(setup)),
      m_rules{Tune("first_quota", 8, 1, 1000),   Tune("largest_quota", 20, 1, 1000),
              Tune("pace_gain", 3, 0, 50),       Tune("shortest_tick", 55, 1, 100),
              Tune("prize_chance", 18, 0, 100),  Tune("prize_spare_steps", 14, 0, 1000),
              Tune("runner_chance", 22, 0, 100), Tune("runner_hops", 7, 0, 1000),
              Tune("stunned_steps", 8, 1, 100)},
      m_firstTick(TickLength()), m_lives(Tune("lives", 3, 1, 99))
{
    EnterDesert();
}

void Journey::EnterDesert()
{
    const int before = CampaignLevel() - 1;
    const int percent = std::max(m_rules.shortestTick, 100 - m_rules.paceGain * before);
    SetPace(std::max(Milliseconds(1), m_firstTick * percent / 100));
    const int room = std::max(1, static_cast<int>(FreeFoodCells().size()) / kCellsPerPiece);
    m_toEat = std::min({m_rules.firstQuota + before, m_rules.largestQuota, room});
    Serve();
}

/// Sets out the next piece of food, or opens the burrow. A snake that leaves no room for either is through.
void Journey::Serve()
{
    m_fare = Fare::Mouse;
    m_burrow.reset();
    if (!PlaceFood())
        m_toEat = 0;
    const Cell place = Food().value_or(Head());
    if (m_toEat == 0)
    {
        m_burrow = place;
        SetFood(std::nullopt);
    }
    else if (Dice().Percent(m_rules.prizeChance))
    {
        m_fare = Fare::Prize;
        m_fareLeft = m_rules.prizeSpareSteps + DistancesOver(Board().GetSize(), Head(), [&](Cell cell) {
                         return Board()[cell] == kSand;
                     })[place];
    }
    else if (Dice().Percent(m_rules.runnerChance))
    {
        m_fare = Fare::Runner;
        m_fareLeft = m_rules.runnerHops;
    }
}

void Journey::OnTick()
{
    m_hoppedFrom.reset();
    if (m_stunned > 0)
    {
        if (--m_stunned > 0)
            return;
        StartAtCentre();
        Serve();
        return Report({kSentBack});
    }
    const Step step = Slither();
    if (step == Step::Crashed)
    {
        m_stunned = m_rules.stunnedSteps;
        if (--m_lives == 0)
            End(Status::Lost);
        return;
    }
    if (step == Step::Ate)
        Eat();
    else
        TendFood();
    if (m_burrow == Head())
        LeaveDesert();
}

void Journey::Eat()
{
    m_score += PointsFor(m_fare);
    ReportAt(Head(), std::array{kAte, kAtePrize, kAteRunner}.at(static_cast<std::size_t>(m_fare)));
    --m_toEat;
    Serve();
    if (m_burrow)
        ReportAt(*m_burrow, kBurrowOpened);
}

void Journey::LeaveDesert()
{
    if (!EnterNextLevel([](Seed seed) { return GenerateDesert(seed, kWildDesert); }))
        return End(Status::Won);
    StartAtCentre();
    EnterDesert();
}

void Journey::TendFood()
{
    const std::optional<Cell> food = Food();
    if (!food)
        return;
    if (m_fare == Fare::Prize && --m_fareLeft == 0)
    {
        m_fare = Fare::Mouse;
        m_missedIn.push_back(LevelNumber());
        ReportAt(*food, kPrizeGone);
    }
    else if (m_fare == Fare::Runner && m_fareLeft > 0 && Ticks() % 2 == 0 &&
             Steps(Head(), *food) <= kFrightSteps)
        HopAway(*food);
}

/// It keeps to cells where food may lie, so it never leads the snake into a dead end.
void Journey::HopAway(Cell runner)
{
    std::vector<Cell> refuges = FreeFoodCells();
    std::erase_if(refuges, [&](Cell cell) {
        return Steps(cell, runner) != 1 || Steps(cell, Head()) < Steps(runner, Head());
    });
    if (refuges.empty())
        return;
    --m_fareLeft;
    m_hoppedFrom = runner;
    SetFood(Dice().Pick(refuges));
}

void Journey::Describe(Json& state) const
{
    SnakeGame::Describe(state);
    state["level"] = LevelNumber();
    state["lives"] = m_lives;
    state["to_eat"] = m_toEat;
    state["fare"] = std::array{"mouse", "prize", "runner"}.at(static_cast<std::size_t>(m_fare));
    state["prize_steps"] = PrizeSteps();
    state["burrow"] = m_burrow ? Json(*m_burrow) : Json();
    state["tick_ms"] = TickLength().count();
}
}

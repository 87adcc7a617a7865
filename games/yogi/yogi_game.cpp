#include "games/yogi/yogi_game.h"

#include "games/core/support/json.h"

namespace yogi
{
namespace
{
std::vector<Cell> CellsIn(const std::optional<Cone>& cone, const Park& park)
{
    return cone ? cone->Cells(park) : std::vector<Cell>();
}

Json LookoutJson(const Lookout& lookout, const Park& park)
{
    constexpr std::array moods{"watching",  "walking", "alarmed", "chasing", "following",
                               "searching", "hungry",  "eating",  "gulping"};
    return {{"at", lookout.At()},
            {"mood", moods.at(static_cast<std::size_t>(lookout.GetMood()))},
            {"facing", DirectionText(lookout.Facing())},
            {"sees", CellsIn(lookout.Sight(), park)},
            {"sees_next", CellsIn(lookout.NextSight(), park)}};
}
}

YogiGame::YogiGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_park(std::make_shared<Park>(CurrentLevel())), m_watch(*m_park),
      m_rules(RulesOf(GetSetup().rulesVersion)), m_yogi({}, Tune("step_ticks", 8, 2, 100)),
      m_lives(Tune("lives", 3, 1, 99)), m_dazedTicks(Tune("dazed_ticks", 40, 1, 500))
{
    EnterPark();
}

void YogiGame::EnterPark()
{
    m_baskets = m_park->Baskets();
    m_yogi.Place(m_park->Entrance());
}

void YogiGame::OnSteer(Direction direction, int /*player*/)
{
    if (!m_caughtAt)
        m_yogi.Press(direction);
}

void YogiGame::OnAction(const Action& action)
{
    if (!kDrop.Match(action))
        Game::OnAction(action);
    else if (!m_caughtAt && m_watch.Drop(m_yogi.At()))
        ReportAt(m_yogi.At(), kDropped);
}

/// Only a fresh press can miss a raft. A held key stops him at the bank, and does not board for him later.
bool YogiGame::TryToEnter(Cell cell, std::int64_t time)
{
    const Shuttle* lane = m_park->RaftOn(cell);
    const bool boards = m_rules.raftsCanBeMissed && lane != nullptr && lane != m_park->RaftOn(m_yogi.At());
    m_isAtBank = boards && !m_yogi.WasTapped() && (m_isAtBank || !m_park->Bears(cell, time));
    return boards ? !m_isAtBank : m_park->Bears(cell, time);
}

void YogiGame::ReportGround()
{
    const Cell cell = m_yogi.At();
    if (IsHidden())
        ReportAt(cell, kHid);
    else if (m_park->RaftOn(cell) != nullptr)
        ReportAt(cell, kBoarded);
    else if (m_park->HasTwigs(cell))
        ReportAt(cell, kCracked);
}

void YogiGame::OnTick()
{
    // Yogi's step and the rangers' are judged one after the other, so they can never pass through each other.
    const std::int64_t before = (TicksInLevel() - 1) / m_yogi.StepTicks();
    const Cell from = m_yogi.At();
    m_yogi.Tick([&](Cell cell) { return TryToEnter(cell, before); });
    if (!m_park->Bears(m_yogi.At(), before))
        return LoseLife(std::nullopt);
    if (m_yogi.At() != from)
        ReportGround();
    if (m_yogi.TicksLeft() == 0)
        m_caughtAt.reset();
    if (CatchAt(before))
        return;

    if (std::erase(m_baskets, m_yogi.At()) > 0)
    {
        ++m_score;
        m_watch.Restock();
        ReportAt(m_yogi.At(), kBasketTaken);
    }
    if (m_baskets.empty())
    {
        if (EnterNextLevel([&](Seed seed) { return GenerateHarderPark(seed, CurrentLevel(), m_rules); }))
        {
            m_park = std::make_shared<Park>(CurrentLevel());
            m_watch = Watch(*m_park);
            EnterPark();
        }
        else
            End(Status::Won);
        return;
    }
    if (const Cell carried = m_park->Carried(m_yogi.At(), Time()); carried != m_yogi.At())
        m_yogi.Carry(carried);
    if (!CatchAt(Time()) && Time() != before)
        StepWatch();
}

void YogiGame::StepWatch()
{
    for (const auto& [what, where] : m_watch.Step(m_yogi.At()))
        ReportAt(where, what);
    if (m_watch.Holds(m_yogi.At()))
        LoseLife(m_yogi.At());
}

bool YogiGame::CatchAt(std::int64_t time)
{
    const std::optional<Cell> watcher = m_park->WatcherOf(m_yogi.At(), time);
    if (watcher)
        LoseLife(watcher);
    return watcher.has_value();
}

void YogiGame::LoseLife(std::optional<Cell> catcher)
{
    m_catcher = catcher;
    m_caughtAt = m_yogi.At();
    m_watch.Restock();
    ReportAt(m_yogi.At(), catcher ? kCaught : kFellIn);
    if (--m_lives == 0)
        End(Status::Lost);
    else
        m_yogi.Place(m_park->Entrance(), m_dazedTicks);
}

std::optional<Steer> YogiGame::SteerToward(Cell target) const
{
    return WalkRoundTo(m_yogi.At(), target, m_park->GetSize(),
                       [&](Cell cell) { return m_park->Bears(cell, Time()); });
}

std::optional<Result> YogiGame::Earned() const
{
    if (!IsOver())
        return std::nullopt;
    return Result{Table(),
                  {m_score, Elapsed().count(), Reach{CampaignLevel()}.Details()},
                  {-m_score, GetSetup().campaign ? 0 : Elapsed().count()}};
}

void YogiGame::Describe(Json& state) const
{
    Grid<char> board = CurrentLevel().board;
    for (const Cell cell : board.Cells())
        if (IsWet(board[cell]))
            board[cell] = kWater;
        else if (m_park->IsOpen(cell) && !m_park->IsCover(cell) && !m_park->HasTwigs(cell))
            board[cell] = '.';
    for (const Cell basket : m_baskets)
        board[basket] = 'B';

    state["board"] = Rows(board);
    state["level"] = LevelNumber();
    state["player"] = m_yogi.At();
    state["rangers"] = Json::array();
    for (const Shuttle& ranger : m_park->Rangers())
        state["rangers"].push_back(ranger.At(Time()));
    state["lives"] = m_lives;
    state["rafts"] = Json::array();
    for (const Shuttle& raft : m_park->Rafts())
        state["rafts"].push_back(raft.At(Time()));
    if (!m_park->Nappers().empty())
        state["nappers"] =
            std::array{"asleep", "stirring", "awake"}.at(static_cast<std::size_t>(NapAt(Time())));
    if (m_watch.IsEmpty())
        return;
    for (const Lookout& lookout : m_watch.Lookouts())
        state["lookouts"].push_back(LookoutJson(lookout, *m_park));
    state["has_sandwich"] = m_watch.HasSandwich();
    state["sandwich"] = m_watch.Sandwich() ? Json(*m_watch.Sandwich()) : Json();
}
}

#include "games/yogi/yogi_game.h"

#include "games/core/support/json.h"
#include "games/yogi/yogi_type.h"

namespace yogi
{
YogiGame::YogiGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_yogi({}, Tune("step_ticks", 8, 2, 100)),
      m_lives(Tune("lives", 3, 1, 99)), m_dazedTicks(Tune("dazed_ticks", 40, 1, 500))
{
    EnterPark();
}

void YogiGame::EnterPark()
{
    m_park = std::make_shared<Park>(CurrentLevel());
    m_baskets = m_park->Baskets();
    m_yogi.Place(m_park->Entrance());
}

void YogiGame::OnSteer(Direction direction, int /*player*/)
{
    if (!m_caughtAt)
        m_yogi.Press(direction);
}

void YogiGame::OnTick()
{
    // Yogi's step and the rangers' are judged one after the other, so they can never pass through each other.
    const std::int64_t before = (TicksInLevel() - 1) / m_yogi.StepTicks();
    const Cell from = m_yogi.At();
    m_yogi.Tick([&](Cell cell) { return m_park->Bears(cell, before); });
    if (m_yogi.At() != from && (IsHidden() || m_park->RaftOn(m_yogi.At()) != nullptr))
        ReportAt(m_yogi.At(), IsHidden() ? kHid : kBoarded);
    if (m_yogi.TicksLeft() == 0)
        m_caughtAt.reset();
    if (CatchAt(before))
        return;

    if (std::erase(m_baskets, m_yogi.At()) > 0)
    {
        ++m_score;
        ReportAt(m_yogi.At(), kBasketTaken);
    }
    if (m_baskets.empty())
    {
        if (EnterNextLevel([&](Seed seed) { return GenerateHarderPark(seed, CurrentLevel()); }))
            EnterPark();
        else
            End(Status::Won);
        return;
    }
    if (const Cell carried = m_park->Carried(m_yogi.At(), Time()); carried != m_yogi.At())
        m_yogi.Carry(carried);
    CatchAt(Time());
}

bool YogiGame::CatchAt(std::int64_t time)
{
    const std::optional<Cell> watcher = m_park->WatcherOf(m_yogi.At(), time);
    if (!watcher)
        return false;
    m_catcher = *watcher;
    m_caughtAt = m_yogi.At();
    ReportAt(m_yogi.At(), kCaught);
    if (--m_lives == 0)
        End(Status::Lost);
    else
        m_yogi.Place(m_park->Entrance(), m_dazedTicks);
    return true;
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
        else if (m_park->IsOpen(cell) && !m_park->IsBush(cell) && cell != m_park->Entrance())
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
}
}

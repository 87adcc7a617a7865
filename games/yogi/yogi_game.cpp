#include "games/yogi/yogi_game.h"

#include "games/core/board/cell_json.h"
#include "games/yogi/park_generator.h"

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
    m_yogi.Tick([&](Cell cell) { return m_park->IsOpen(cell); });
    if (m_yogi.TicksLeft() == 0)
        m_caughtAt.reset();
    if (m_park->IsWatched(m_yogi.At(), (TicksInLevel() - 1) / RangerTicks()))
        return LoseLife();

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
    }
    else if (m_park->IsWatched(m_yogi.At(), RangerStep()))
        LoseLife();
}

void YogiGame::LoseLife()
{
    m_caughtAt = m_yogi.At();
    ReportAt(m_yogi.At(), kCaught);
    if (--m_lives == 0)
        End(Status::Lost);
    else
        m_yogi.Place(m_park->Entrance(), m_dazedTicks);
}

std::optional<Steer> YogiGame::SteerToward(Cell target) const
{
    return WalkRoundTo(m_yogi.At(), target, m_park->GetSize(),
                       [&](Cell cell) { return m_park->IsOpen(cell); });
}

std::optional<Result> YogiGame::Earned() const
{
    if (!IsOver())
        return std::nullopt;
    return Result{Table(), {m_score, Elapsed().count(), {CampaignLevel()}}, {-m_score}};
}

void YogiGame::Describe(Json& state) const
{
    Grid<char> board = CurrentLevel().board;
    for (const Cell cell : board.Cells())
        if (m_park->IsOpen(cell) && cell != m_park->Entrance())
            board[cell] = '.';
    for (const Cell basket : m_baskets)
        board[basket] = 'B';

    state["board"] = Rows(board);
    state["level"] = LevelNumber();
    state["player"] = m_yogi.At();
    state["rangers"] = Json::array();
    for (const Ranger& ranger : m_park->Rangers())
        state["rangers"].push_back(ranger.At(RangerStep()));
    state["lives"] = m_lives;
}
}

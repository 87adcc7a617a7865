#include "tests/example/rules/coin_game.h"

#include "games/core/support/json.h"

namespace coin
{
CoinGame::CoinGame(Setup setup)
    : CloneableGame(std::move(setup), 20), m_coin(CurrentLevel().Only('$', Message("coin")))
{
}

void CoinGame::OnSteer(Direction direction, int /*player*/)
{
    if (!CurrentLevel().board.Contains(m_player + direction))
        return;
    m_player = m_player + direction;
    ++m_steps;
    if (m_player != m_coin)
        return;
    ReportAt(m_coin, kCoinTaken);
    End(Status::Won);
}

void CoinGame::OnAction(const Action& action)
{
    if (kResign.Match(action))
        End(Status::Lost);
    else
        Game::OnAction(action);
}

std::optional<Result> CoinGame::Earned() const
{
    if (GetStatus() != Status::Won)
        return std::nullopt;
    return Result{Table(), {m_steps, Elapsed().count()}, {m_steps}};
}

void CoinGame::Describe(Json& state) const
{
    state["player"] = m_player;
    state["coin"] = m_coin;
}
}

// The rules of Coin: walk to the coin in as few steps as you can.
#pragma once

#include "games/core/game_type.h"

namespace coin
{
inline constexpr Verb<> kResign{"resign"};
inline constexpr EventType kCoinTaken{"coin taken", Tone::Gain};

class CoinGame : public CloneableGame<CoinGame>
{
public:
    explicit CoinGame(Setup setup);

    Cell Player() const { return m_player; }
    Cell Coin() const { return m_coin; }
    std::int64_t Score() const override { return m_steps; }
    std::optional<Result> Earned() const override;

private:
    void OnSteer(Direction direction, int player) override;
    void OnAction(const Action& action) override;
    void OnTick() override {}
    void Describe(Json& state) const override;

    Cell m_player;
    Cell m_coin;
    int m_steps = 0;
};

const GameType& CoinType();
}

#include "tests/example/rules/coin_game.h"

namespace coin
{
namespace
{
Level Generate(Seed seed, Size size)
{
    RequireSize(size, 2);
    Level level{.name = "Meadow", .board = Grid<char>(size, '.')};
    level.board[{size.width - 1, Random(seed).Below(size.height)}] = '$';
    return level;
}

Verdict Check(const Level& level)
{
    return level.Only('$', Message("coin")) == Cell{}
               ? Verdict::Unplayable(Message("the coin is on the start"))
               : Verdict{};
}

class CoinBot : public BotFor<CoinGame>
{
    std::vector<Command> Decide(const CoinGame& game) override
    {
        return {Steer{game.Player().x < game.Coin().x ? Direction::Right : Direction::Down}};
    }
};
}

const GameType& CoinType()
{
    static const GameType type{
        .id = "coin",
        .title = Phrase("Coin"),
        .summary = Phrase("Walk to the coin."),
        .syntax = {.symbols = ".$"},
        .check = Check,
        .generate = FromSeedAndSize<Generate>,
        .sizes = {{6, 4}},
        .startsGenerated = true,
        .verbs = {kResign.Syntax()},
        .start = StartGame<CoinGame>,
        .bots = {{"best", MakeBot<CoinBot>}},
        .scores = {.columns = {PointsColumn("steps", Phrase("Steps"))},
                   .howToEnter = Phrase("Take the coin.")},
        .tables = TablesOfShippedLevels,
    };
    return type;
}
}

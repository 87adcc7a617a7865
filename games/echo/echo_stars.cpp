// Echo's stars: for the exit, for coming near the room's par, and for making it.
#include "games/echo/echo_type.h"
#include "games/echo/room.h"

namespace echo
{
namespace
{
std::array<int, 2> MovesFor(const Level& level)
{
    const int par = ParOf(level).value_or(0);
    return {par + std::max(2, par / 4), par};
}

StarMarks EchoMarks(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = MovesFor(level);
    const auto within = [](int moves) { return Message(Plural("In %s move", "In %s moves"), moves); };
    return {Message("Reach the exit"), within(second), within(third)};
}

std::vector<EarnedStars> JudgeEcho(const GameType& type, const PastGame& game)
{
    const std::optional<std::size_t> level =
        game.table.kind == TableId::Kind::Level ? type.PlaceOf(game.table.subject) : std::nullopt;
    if (!level)
        return {};
    const auto [second, third] = MovesFor(type.ShippedLevels()[*level]);
    const std::int64_t moves = game.values.score;
    return {{*level, StarsInOrder(moves <= second, moves <= third), moves}};
}
}

Message MovesText(std::int64_t moves)
{
    return Message(Plural("%s move", "%s moves"), moves);
}

StarRules EchoStars()
{
    return {Plural("%2$s of %1$s room", "%2$s of %1$s rooms"), EchoMarks, JudgeEcho, MovesText};
}
}

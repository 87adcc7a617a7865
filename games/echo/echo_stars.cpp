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

StarGoal MovesGoal(int most)
{
    return {Message(Plural("Use at most %s move", "Use at most %s moves"), most), [most](const Game& game) {
                return game.Score() > most
                           ? Message(Plural("%s move too many", "%s moves too many"), game.Score() - most)
                           : Message();
            }};
}

StarGoals EchoGoals(const Level& level, const Options& /*options*/)
{
    const auto [second, third] = MovesFor(level);
    return {{{Message("Reach the exit")}, MovesGoal(second), MovesGoal(third)}};
}

std::vector<EarnedStars> JudgeEcho(const GameType& type, const PastGame& game)
{
    const std::optional<std::size_t> level =
        game.table.kind == TableId::Kind::Level ? type.PlaceOf(game.table.subject) : std::nullopt;
    if (!level)
        return {};
    const auto [second, third] = MovesFor(type.ShippedLevels()[*level]);
    const std::int64_t moves = game.values.score;
    return {{*level, FirstStarAnd(moves <= second, moves <= third)}};
}
}

Message MovesText(std::int64_t moves)
{
    return Message(Plural("%s move", "%s moves"), moves);
}

StarRules EchoStars()
{
    return {EchoGoals, JudgeEcho};
}
}

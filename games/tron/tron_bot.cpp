#include "games/tron/tron_bot.h"

namespace tron
{
namespace
{
/// The Champion's work is in proportion to the time that a step takes, and fills about a quarter of it on a
/// recent PC.
constexpr std::int64_t kWorkPerMs = 3000;
constexpr Milliseconds kLongestThought{200};
constexpr std::int64_t kNormalWork = 600;

Position PositionOf(const TronGame& game, std::size_t rider)
{
    const Rider& own = game.Riders().at(rider);
    Position position{Grid<bool>(game.Board().GetSize(), false), own.At(), game.Riders().at(1 - rider).At()};
    for (const Cell cell : game.Board().Find('.'))
        position.free[cell] = true;
    if (const Cell behind = own.At() + Opposite(own.steering.Heading()); position.free.Contains(behind))
        position.free[behind] = false;  // at the start it is floor, but no rider can reverse
    return position;
}

/// Closes the cells where the riders could meet head-on, if there is another way. Normal would often settle
/// for that draw.
Position WithoutHeadOn(Position position)
{
    Grid<bool> wary = position.free;
    for (const Direction way : kDirections)
        if (const Cell next = position.own + way; wary.Contains(next) && Steps(next, position.other) == 1)
            wary[next] = false;
    if (std::ranges::any_of(kDirections, [&](Direction way) { return wary.Holds(position.own + way, true); }))
        position.free = std::move(wary);
    return position;
}

/// Looks one move ahead: mostly straight on, and never into anything if it can help it.
Direction Glance(const TronGame& game, std::size_t rider)
{
    const Rider& own = game.Riders().at(rider);
    const Direction heading = own.steering.Heading();
    Random random(game.GetSetup().seed, 2 * static_cast<std::uint64_t>(game.Ticks()) + rider);
    std::array ways{heading, Turned(heading, 1), Turned(heading, 3)};
    if (game.HitAt(own.At() + heading, rider) || random.Percent(12))
        random.Shuffle(ways);
    const auto* safe =
        std::ranges::find_if(ways, [&](Direction way) { return !game.HitAt(own.At() + way, rider); });
    return safe == ways.end() ? heading : *safe;
}
}

std::vector<Command> TronBot::Decide(const TronGame& game)
{
    std::vector<Command> commands;
    for (std::size_t rider = 0; rider < 2; ++rider)
    {
        const int player = static_cast<int>(rider);
        if (game.IsHuman(player) != m_isStandIn)
            continue;
        if (const Direction way = Choose(game, rider); way != game.Riders().at(rider).steering.Heading())
            commands.emplace_back(Steer{way, player});
    }
    return commands;
}

Direction TronBot::Choose(const TronGame& game, std::size_t rider)
{
    Engine& engine = m_engines.at(rider);
    std::optional<Direction> way;
    if (m_pilots.at(rider) == Pilot::Champion)
        way = engine.Choose(PositionOf(game, rider),
                            Effort(kWorkPerMs * std::min(game.TickLength(), kLongestThought).count()));
    else if (m_pilots.at(rider) == Pilot::Normal)
        way = engine.Choose(WithoutHeadOn(PositionOf(game, rider)), Effort(kNormalWork), 1);
    // With no free cell left, the classic rules still allow riding along one's own trail.
    return way ? *way : Glance(game, rider);
}
}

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
constexpr int kWhimsicalSteps = 3;

/// Where the others who still ride are, the nearest first.
std::vector<Cell> RivalsOf(const TronGame& game, const Rider& own)
{
    std::vector<Cell> rivals;
    for (const Rider& other : game.Riders())
        if (&other != &own && !other.hit)
            rivals.push_back(other.At());
    std::ranges::stable_sort(rivals, {}, [&](Cell rival) { return Steps(own.At(), rival); });
    return rivals;
}

/// Closes the cells where the rider could meet that rival head-on, if there is another way.
Position WithoutHeadOn(Position position, Cell rival)
{
    Grid<bool> wary = position.free;
    for (const Direction way : kDirections)
        if (const Cell next = position.own + way; wary.Contains(next) && Steps(next, rival) == 1)
            wary[next] = false;
    if (std::ranges::any_of(kDirections, [&](Direction way) { return wary.Holds(position.own + way, true); }))
        position.free = std::move(wary);
    return position;
}

/// The engine plays a duel, so it is given the nearest rival. With more riders, a head-on crash is no draw
/// but a loss, and is shunned. Normal always shuns it, or it would often settle for that draw.
Position PositionOf(const TronGame& game, std::size_t rider, bool isWary)
{
    const Rider& own = game.Riders().at(rider);
    const std::vector<Cell> rivals = RivalsOf(game, own);
    Position position{Grid<bool>(game.Board().GetSize(), false), own.At(), rivals.front()};
    for (const Cell cell : game.Board().Find('.'))
        position.free[cell] = true;
    if (const Cell behind = own.At() + Opposite(own.steering.Heading()); position.free.Contains(behind))
        position.free[behind] = false;  // at the start it is floor, but no rider can reverse
    if (isWary || rivals.size() > 1)
        for (const Cell rival : rivals)
            position = WithoutHeadOn(std::move(position), rival);
    return position;
}

/// Looks one move ahead: mostly straight on, and never into anything if it can help it.
Direction Glance(const TronGame& game, std::size_t rider, int whimInPercent = 12)
{
    const Rider& own = game.Riders().at(rider);
    const Direction heading = own.steering.Heading();
    Random random(game.GetSetup().seed,
                  game.Riders().size() * static_cast<std::uint64_t>(game.Ticks()) + rider);
    std::array ways{heading, Turned(heading, 1), Turned(heading, 3)};
    if (game.GetRound().HitAt(own.At() + heading, rider) || random.Percent(whimInPercent))
        random.Shuffle(ways);
    const auto* safe = std::ranges::find_if(
        ways, [&](Direction way) { return !game.GetRound().HitAt(own.At() + way, rider); });
    return safe == ways.end() ? heading : *safe;
}
}

std::vector<Command> RiderBot::Play(const Game& game, int seat)
{
    const auto& tron = game.As<TronGame>();
    const Rider& rider = tron.Riders().at(static_cast<std::size_t>(seat));
    if (rider.hit)
        return {};
    const Direction way = Choose(tron, static_cast<std::size_t>(seat));
    return way == rider.steering.Heading() ? std::vector<Command>() : std::vector<Command>{Steer{way, seat}};
}

Direction TronBot::Choose(const TronGame& game, std::size_t rider)
{
    // Or riders in mirrored places would mirror each other to a draw, and each round would be like the last.
    if ((game.Players() > 2 || game.LevelNumber() > 1) && game.TicksInLevel() < kWhimsicalSteps)
        return Glance(game, rider, 50);
    std::optional<Direction> way;
    // The rivals of one rider share the work, so that a step takes no longer with four than with two.
    const std::int64_t work =
        kWorkPerMs * std::min(game.TickLength(), kLongestThought).count() / (game.Players() - 1);
    if (m_strength == Pilot::Champion)
        way = m_engine.Choose(PositionOf(game, rider, false), Effort(work));
    else if (m_strength == Pilot::Normal)
        way = m_engine.Choose(PositionOf(game, rider, true), Effort(kNormalWork), 1);
    // With no free cell left, the classic rules still allow riding along one's own trail.
    return way ? *way : Glance(game, rider);
}
}

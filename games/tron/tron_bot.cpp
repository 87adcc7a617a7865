#include "games/tron/tron_bot.h"

#include "games/tron/instincts.h"
#include "games/tron/tron_rules.h"

namespace tron
{
namespace
{
/// The most work is in proportion to the time that a step takes, and fills about a quarter of it on a
/// recent PC.
constexpr std::int64_t kWorkPerMs = 3000;
constexpr Milliseconds kLongestThought{200};
constexpr std::int64_t kNormalWork = 600;
constexpr int kWhimsicalSteps = 3;
constexpr int kOpeningSteps = 7;
/// A computer that crashed sooner would leave nothing to play.
constexpr Milliseconds kTimeWithoutCrashes{6000};
/// In cells.
constexpr int kWorthBoosting = 4;
constexpr int kAmbushLead = 4;

/// The others who still ride, the nearest first.
std::vector<const Rider*> RivalsOf(const TronGame& game, const Rider& own)
{
    std::vector<const Rider*> rivals;
    for (const Rider& other : game.Riders())
        if (&other != &own && !other.hit)
            rivals.push_back(&other);
    std::ranges::stable_sort(rivals, {}, [&](const Rider* rival) { return Steps(own.At(), rival->At()); });
    return rivals;
}

Cell PlaceBefore(const Rider& rider, int steps)
{
    return *(rider.trail.rbegin() + std::min<std::ptrdiff_t>(steps, std::ssize(rider.trail) - 1));
}

/// Where a rider would be now, had it gone straight on since that many cells ago.
Cell GuessedPlace(const Grid<char>& board, const Rider& rider, int cells)
{
    if (std::ssize(rider.trail) < cells + 2)
        return rider.At();
    Cell place = PlaceBefore(rider, cells);
    const Direction way = Toward(PlaceBefore(rider, cells + 1), place);
    for (int left = cells - 1;
         left >= 0 && (place + way == PlaceBefore(rider, left) || board.Holds(place + way, '.')); --left)
        place = place + way;
    return place;
}

/// A little ahead of where the nearest rival seems to be going.
Cell AmbushFor(const TronGame& game, std::size_t rider, int delay)
{
    const Rider& rival = *RivalsOf(game, game.Riders().at(rider)).front();
    const Cell seen = PlaceBefore(rival, delay);
    const Cell before = PlaceBefore(rival, delay + 1);
    return {seen.x + (seen.x - before.x) * (kAmbushLead + delay),
            seen.y + (seen.y - before.y) * (kAmbushLead + delay)};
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
/// but a loss, and is shunned. A wary rider always shuns it, or it would often settle for that draw.
Position PositionOf(const TronGame& game, std::size_t rider, bool isWary, int delay)
{
    const Rider& own = game.Riders().at(rider);
    const std::vector<const Rider*> rivals = RivalsOf(game, own);
    const bool isClose =
        Steps(own.At(), rivals.front()->At()) <= 2 * delay;  // nobody overlooks a rival who is that near
    Position position{Grid<bool>(game.Board().GetSize(), false), own.At(),
                      GuessedPlace(game.Board(), *rivals.front(), isClose ? 0 : delay)};
    for (const Cell cell : game.Board().Find('.'))
        position.free[cell] = true;
    position.free[position.other] = false;
    if (const Cell behind = own.At() + Opposite(own.steering.Heading()); position.free.Contains(behind))
        position.free[behind] = false;  // at the start it is floor, but no rider can reverse
    if (isWary || rivals.size() > 1)
        for (const Rider* rival : rivals)
            position = WithoutHeadOn(std::move(position), rival->At());
    return position;
}
}

std::vector<Command> TronBot::Play(const Game& game, int seat)
{
    const auto& tron = game.As<TronGame>();
    const Rider& rider = tron.Riders().at(static_cast<std::size_t>(seat));
    if (rider.hit)
        return {};
    const Direction way = Choose(tron, static_cast<std::size_t>(seat));
    if (way != rider.steering.Heading())
        return {Steer{way, seat}};
    const bool canBoost = tron.GetRound().GetRules().hasBoost && !rider.boost.IsOn() &&
                          2 * rider.boost.Charge() >= Boost::kFull;
    if (canBoost && WantsBoost(tron, static_cast<std::size_t>(seat)))
        return {ForPlayer(seat, kBoost())};
    return {};
}

Style TronBot::StyleIn(const TronGame& game) const
{
    return StyleOf(m_strength, RulesOf(game.GetSetup().rulesVersion).hasLadder && game.IsArcade());
}

Direction TronBot::Choose(const TronGame& game, std::size_t rider)
{
    const Style style = StyleIn(game);
    Random random(game.GetSetup().seed + 1,
                  game.Riders().size() * static_cast<std::uint64_t>(game.Ticks()) + rider);
    // Or riders in mirrored places would mirror each other to a draw, and each round would be like the last.
    if (style.variesOpening && game.TicksInLevel() < kOpeningSteps && random.Percent(40))
        return AnyOpenWay(game, rider, random);
    if (!style.variesOpening && (game.Players() > 2 || game.LevelNumber() > 1) &&
        game.TicksInLevel() < kWhimsicalSteps)
        return Glance(game, rider, 50);

    const Rider& own = game.Riders().at(rider);
    if (const Direction heading = own.steering.Heading(); game.ElapsedInLevel() > kTimeWithoutCrashes &&
                                                          game.GetRound().HitAt(own.At() + heading, rider) &&
                                                          random.Percent(style.crashes))
        return heading;
    // With no free cell left, the classic rules still allow riding along one's own trail.
    const std::optional<Direction> way =
        random.Percent(style.slips) ? std::nullopt : Think(game, rider, random);
    return way ? *way : Glance(game, rider);
}

std::optional<Direction> TronBot::Think(const TronGame& game, std::size_t rider, Random& random)
{
    const Style style = StyleIn(game);
    const int delay = game.GetRound().GetRooms() ? 0 : style.delay;
    // The rivals of one rider share the work, so that a step takes no longer with four than with two.
    const std::int64_t work =
        kWorkPerMs * std::min(game.TickLength(), kLongestThought).count() / (game.Players() - 1);
    switch (style.manner)
    {
    case Manner::Wanders: return std::nullopt;
    case Manner::KeepsToWalls: return AlongWalls(game, rider, random);
    case Manner::Chases:
        return game.GetRound().GetRooms() ? AlongWalls(game, rider, random)
                                          : MakeFor(AmbushFor(game, rider, delay), game, rider, random);
    case Manner::TakesGround:
        return m_engine.Choose(PositionOf(game, rider, true, delay), Effort(kNormalWork), 1);
    case Manner::Searches: break;
    }
    return m_engine.Choose(PositionOf(game, rider, delay > 0, delay), Effort(work * style.thought / 100));
}

/// A boost may carry a rider one cell past its turning, so it is for a long straight in the race for ground.
bool TronBot::WantsBoost(const TronGame& game, std::size_t rider)
{
    const Rider& own = game.Riders().at(rider);
    const Direction heading = own.steering.Heading();
    if (game.GetRound().GetRooms() || RunLength(game.Board(), own.At(), heading, '.') <= kWorthBoosting)
        return false;
    const Style style = StyleIn(game);
    if (style.manner == Manner::Chases)
        return DistanceAlong(own.At(), AmbushFor(game, rider, style.delay), heading) > kWorthBoosting;
    if (style.manner < Manner::Chases)
        return own.boost.Charge() == Boost::kFull;
    Position position = PositionOf(game, rider, true, style.delay);
    for (int step = 0; step < kWorthBoosting; ++step)
    {
        position.own = position.own + heading;
        position.free[position.own] = false;
        if (Engine().Choose(position, Effort(kNormalWork), 1) != heading)
            return false;
    }
    return true;
}
}

#include "games/tron/instincts.h"

#include "games/core/board/path_search.h"

namespace tron
{
namespace
{
int RoomBeyond(const Grid<char>& board, Cell cell)
{
    if (!board.Holds(cell, '.'))
        return 0;
    const Grid<int> steps =
        DistancesOver(board.GetSize(), cell, [&](Cell next) { return board[next] == '.'; });
    return static_cast<int>(
        std::ranges::count_if(board.Cells(), [&](Cell each) { return steps[each] != kUnreachable; }));
}

/// Of the moves that keep most of the room, and clear of a head-on crash, the one with the lowest cost.
Direction Cheapest(const TronGame& game, std::size_t rider, Random& random,
                   const std::function<int(Direction)>& costOf)
{
    const Rider& own = game.Riders().at(rider);
    const Direction heading = own.steering.Heading();
    std::array ways{heading, Turned(heading, 1), Turned(heading, 3)};
    random.Shuffle(ways);
    std::map<Direction, int> rooms;
    int most = 0;
    for (const Direction way : ways)
        most = std::max(most, rooms[way] = RoomBeyond(game.Board(), own.At() + way));
    if (most == 0)
        return Glance(game, rider);
    return std::ranges::min(ways, {}, [&](Direction way) {
        const bool risksHeadOn = std::ranges::any_of(game.Riders(), [&](const Rider& other) {
            return &other != &own && !other.hit && Steps(own.At() + way, other.At()) == 1;
        });
        return std::tuple(4 * rooms[way] < 3 * most, risksHeadOn, costOf(way));
    });
}
}

Direction Glance(const TronGame& game, std::size_t rider, int whimInPercent)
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

Direction AlongWalls(const TronGame& game, std::size_t rider, Random& random)
{
    const Rider& own = game.Riders().at(rider);
    return Cheapest(game, rider, random, [&](Direction way) {
        const auto isOpen = [&](Direction on) { return game.Board().Holds(own.At() + way + on, '.'); };
        const bool isInTheOpen = std::ranges::count_if(kDirections, isOpen) == 3;
        return (isInTheOpen ? 2 : 0) + (way == own.steering.Heading() ? 0 : 1);
    });
}

Direction MakeFor(Cell target, const TronGame& game, std::size_t rider, Random& random)
{
    const Rider& own = game.Riders().at(rider);
    return Cheapest(game, rider, random, [&](Direction way) {
        return 2 * Steps(own.At() + way, target) + (way == own.steering.Heading() ? 0 : 1);
    });
}

Direction AnyOpenWay(const TronGame& game, std::size_t rider, Random& random)
{
    return Cheapest(game, rider, random, [](Direction) { return 0; });
}
}

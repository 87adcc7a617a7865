#include "games/tron/arena.h"

#include "games/core/board/turn_queue.h"

namespace tron
{
namespace
{

Cell HalfTurned(Cell cell, Size size)
{
    return {size.width - 1 - cell.x, size.height - 1 - cell.y};
}

/// Adds a short wall and its twin, unless that would touch another wall or block a rider's run-up.
/// Walls that never touch can never seal off floor.
void TryWall(Grid<char>& board, Cell start, Random& random)
{
    const Size size = board.GetSize();
    const Direction along = random.Pick(kDirections);
    std::vector<Cell> wall{{random.Below(size.width), random.Below(size.height)}};
    for (int length = random.Between(2, 6); length > 1; --length)
        wall.push_back(wall.back() + along);

    const auto isRunUp = [&](Cell cell) {
        return std::abs(cell.y - start.y) <= 1 && cell.x >= start.x - 1 && cell.x <= start.x + 7;
    };
    for (const Cell cell : wall)
    {
        if (isRunUp(cell) || isRunUp(HalfTurned(cell, size)) || std::ranges::any_of(wall, [&](Cell other) {
                return KingSteps(cell, HalfTurned(other, size)) <= 2;
            }))
            return;
        for (const Cell near : Size{5, 5}.Cells())
            if (!board.Holds({cell.x + near.x - 2, cell.y + near.y - 2}, '.'))
                return;
    }
    for (const Cell cell : wall)
        board[cell] = board[HalfTurned(cell, size)] = '#';
}
}

Arena::Arena(const Level& level)
    : board(level.board),
      starts{level.Only('1', Message("start for rider one")), level.Only('2', Message("start for rider two"))}
{
    const bool hasFourth = !board.Find('4').empty();
    if (hasFourth || !board.Find('3').empty())
        starts.push_back(level.Only('3', Message("start for rider three")));
    if (hasFourth)
        starts.push_back(level.Only('4', Message("start for rider four")));
    for (const Cell start : starts)
        board[start] = '.';
}

Direction Arena::StartingHeading(std::size_t rider) const
{
    const Cell own = starts.at(rider);
    return std::ranges::max(kDirections, {}, [&](Direction way) {
        int toward = 0;
        for (const Cell other : starts)
            toward += DistanceAlong(own, other, way);
        // Starts that are mirror images must settle a tie alike.
        const bool isAcross = starts.size() > 2 && Offset(way).x != 0;
        return std::tuple(std::min(RunLength(board, own, way, '.'), 6), toward, isAcross);
    });
}

Verdict CheckArena(const Level& level)
{
    const Arena arena(level);
    for (std::size_t rider = 0; rider < arena.starts.size(); ++rider)
        if (const Cell start = arena.starts.at(rider);
            !arena.board.Holds(start + arena.StartingHeading(rider), '.'))
            return Verdict::Unplayable(Message("rider %s is walled in, at %s", rider + 1, PlaceText(start)),
                                       start);
    return {};
}

Level GenerateArena(Seed seed, Size size)
{
    RequireSize(size, 6);
    Random random(seed);
    Level level{.name = StoredText("Wild Arena"), .board = Grid<char>(size, '.')};
    for (const Cell cell : size.Cells())
        if (size.IsOnEdge(cell))
            level.board[cell] = '#';

    const Cell start{std::max(1, size.width / 6),
                     random.Between(std::max(1, size.height / 4), size.height / 2 - 1)};
    for (int tries = size.Area() / 35; tries > 0; --tries)
        TryWall(level.board, start, random);
    level.board[start] = '1';
    level.board[HalfTurned(start, size)] = '2';
    return level;
}
}

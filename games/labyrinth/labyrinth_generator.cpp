// New labyrinths, each checked before it is given out.
#include "games/core/board/path_search.h"
#include "games/labyrinth/labyrinth_type.h"
#include "games/labyrinth/lair.h"

namespace labyrinth
{
namespace
{
/// Rooms stand at odd places, with a wall or a passage between each two.
Grid<char> Carve(Size rooms, Random& random)
{
    Grid<char> board({2 * rooms.width + 1, 2 * rooms.height + 1}, '#');
    const auto placeOf = [](Cell room) { return Cell{2 * room.x + 1, 2 * room.y + 1}; };
    const auto open = [&](Cell room, Direction side) { board[placeOf(room) + side] = '.'; };
    const std::vector<Cell> all = rooms.Cells();
    GrowTree(Grid<bool>(rooms, true), random.Pick(all), random, open);

    // Opening each dead end makes the loops that give several ways out.
    for (const Cell room : all)
    {
        board[placeOf(room)] = '.';
        std::vector<Direction> walled(kDirections.begin(), kDirections.end());
        std::erase_if(walled, [&](Direction side) { return board[placeOf(room) + side] == '.'; });
        const bool isDeadEnd = walled.size() == 3;
        std::erase_if(walled, [&](Direction side) { return !rooms.Contains(room + side); });
        if (isDeadEnd)
            open(room, random.Pick(walled));
    }
    return board;
}

/// An even side is made by doubling the first line between rooms, which only lengthens its passages.
Grid<char> Stretched(const Grid<char>& board, Size size)
{
    const auto source = [](int place, int length) {
        return length % 2 == 0 && place > 2 ? place - 1 : place;
    };
    Grid<char> stretched(size, '#');
    for (const Cell cell : size.Cells())
        stretched[cell] = board[{source(cell.x, size.width), source(cell.y, size.height)}];
    return stretched;
}
}

Level GenerateLabyrinth(Seed seed, Size size)
{
    RequireSize(size, 7);
    if (size.LongerSide() > 6 * std::min(size.width, size.height))
        throw InputError(Message(
            "a labyrinth can be at most 6 times as long as it is wide, or two separate routes are too rare"));
    Random random(seed);
    for (;;)
    {
        Level level{.name = StoredText("%s by %s", size.width, size.height),
                    .board = Stretched(Carve({(size.width - 1) / 2, (size.height - 1) / 2}, random), size)};
        if (CheckLabyrinth(level).IsOk())
            return level;
    }
}
}

#include "games/echo/room_sketches.h"

#include "games/echo/room.h"

namespace echo
{
namespace
{
/// Chambers from left to right, with a wall in each of the given columns and rubble between.
class Chambers
{
public:
    Chambers(Size size, const std::vector<int>& partitions, Random& random)
        : m_board(size, '#'), m_random(random)
    {
        for (const Cell cell : size.Cells())
            if (!size.IsOnEdge(cell) && std::ranges::count(partitions, cell.x) == 0)
                m_board[cell] = random.Percent(14) ? '#' : '.';
    }

    /// Each symbol goes somewhere in those columns, maybe on top of another.
    void Place(std::string_view symbols, int left, int right)
    {
        for (const char symbol : symbols)
            m_board[{m_random.Between(left, right), m_random.Between(1, m_board.GetSize().height - 2)}] =
                symbol;
    }

    void Place(std::string_view symbols, int column) { Place(symbols, column, column); }

    /// With the exit in the last column.
    const Grid<char>& Finish()
    {
        Place("X", m_board.GetSize().width - 2);
        return m_board;
    }

private:
    Grid<char> m_board;
    Random& m_random;
};

Grid<char> TwoDoors(Size size, Random& random)
{
    const int first = (size.width - 1) / 2 - random.Below(2);
    const int second = size.width - 3;
    Chambers room(size, {first, second}, random);
    room.Place("~@1", 1, first - 1);
    room.Place("A", first);
    room.Place("2", first + 1, second - 1);
    if (random.Percent(50))
        room.Place("2", 1, first - 1);
    room.Place("B", second);
    return room.Finish();
}

/// One door, with a plate for the thing to be pushed and another for an echo.
template <char Weight>
Grid<char> Weighted(Size size, Random& random)
{
    const int wall = std::min(size.width - 4, 7);
    Chambers room(size, {wall}, random);
    room.Place(std::string{Weight}, 2, wall - 2);
    room.Place("@11", 1, wall - 1);
    room.Place("A", wall);
    return room.Finish();
}

/// The plate lies beyond an arrow or cracked floor, so whoever goes there stays there.
Grid<char> NoWayBack(Size size, Random& random)
{
    const int first = 3;
    const int second = size.width - 3;
    Chambers room(size, {first, second}, random);
    room.Place("1", 1, first - 1);
    room.Place(random.Percent(50) ? "<" : "~", first);
    room.Place("@1", first + 1, second - 1);
    room.Place("A", second);
    return room.Finish();
}

/// The start lies between two doors, and the way to the exit's plate leads away from the exit.
Grid<char> SideRoom(Size size, Random& random)
{
    const int first = random.Between(2, 3);
    const int second = size.width - 3;
    Chambers room(size, {first, second}, random);
    room.Place("2", 1, first - 1);
    room.Place("A", first);
    room.Place("~@1", first + 1, second - 1);
    room.Place("B", second);
    return room.Finish();
}

constexpr std::array<RoomKind, 5> kKinds{{
    {StoredText("Wild Room"), "", TwoDoors, 2},
    {StoredText("Wild Store"), StoredText("A crate can stand on a plate as well as an echo can."),
     Weighted<'O'>, 1, 'O'},
    {StoredText("Wild Forge"), StoredText("An anvil stays where it is when you rewind."), Weighted<kAnvil>, 1,
     kAnvil},
    {StoredText("Wild Trapdoor"), StoredText("Whoever goes for the far plate will not be back."), NoWayBack,
     2},
    {StoredText("Wild Annexe"), StoredText("The way out begins by going the other way."), SideRoom, 2},
}};
}

std::span<const RoomKind> RoomKinds()
{
    return kKinds;
}
}

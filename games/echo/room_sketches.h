// The kinds of generated room. A sketch is only a guess, which the generator then tries to solve.
#pragma once

#include "games/core/support/random.h"
#include "games/echo/room.h"

#include <span>

namespace echo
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

struct RoomKind
{
    std::string_view name;
    std::string_view hint;
    Grid<char> (*sketch)(Size, Random&) = nullptr;
    int echoes = 1;
    std::optional<char> piece;  ///< What the solution must make use of.
};

/// The first is two doors in a row.
std::span<const RoomKind> RoomKinds();

/// None if a quick test shows the sketch to be hopeless.
std::optional<Level> Sketched(const RoomKind& kind, Size size, Random& random);
/// Whether the solution would fail in the same room without the kind's own piece, if it has one.
bool TurnsOnPiece(const RoomKind& kind, Level level, const Moves& solution);
/// With the solution, its par, and as many echoes as it uses.
Level Solved(Level level, const Moves& solution);

/// Tries the kinds in turn, from one that the seed picks, until `tryRoom` gives a level.
Level FindRoom(std::span<const RoomKind> kinds, Seed seed,
               const std::function<std::optional<Level>(const RoomKind&, Random&)>& tryRoom);
/// The generator of version 1.
Level GenerateOldRoom(Seed seed, Size size, bool isVaried);
}

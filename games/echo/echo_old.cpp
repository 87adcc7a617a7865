// The generator of version 1, whose rooms ask only for an echo on each plate.
#include "games/echo/room_sketches.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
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

constexpr std::array<RoomKind, 5> kOldKinds{{
    {StoredText("Wild Room"), "", TwoDoors, 2},
    {StoredText("Wild Store"), StoredText("A crate can stand on a plate as well as an echo can."),
     Weighted<'O'>, 1, 'O'},
    {StoredText("Wild Forge"), StoredText("An anvil stays where it is when you rewind."), Weighted<kAnvil>, 1,
     kAnvil},
    {StoredText("Wild Trapdoor"), StoredText("Whoever goes for the far plate will not be back."), NoWayBack,
     2},
    {StoredText("Wild Annexe"), StoredText("The way out begins by going the other way."), SideRoom, 2},
}};

/// None unless the sketch can be solved, needs its echoes, and needs the kind's own piece.
std::optional<Level> TryOldRoom(const RoomKind& kind, Size size, Random& random)
{
    std::optional<Level> level = Sketched(kind, size, random);
    if (!level)
        return std::nullopt;
    const Moves solution = SolveRoom(Room(*level), 3, 60 * static_cast<std::size_t>(size.Area())).moves;
    if (std::ranges::count(solution, Move::Rewind) < kind.echoes || !TurnsOnPiece(kind, *level, solution) ||
        SolveRoom(Room(*level), 0).end != SearchEnd::Impossible)
        return std::nullopt;
    if (!kind.hint.empty())
        level->comments.emplace_back(kind.hint);
    return Solved(*std::move(level), solution);
}
}

Level GenerateOldRoom(Seed seed, Size size, bool isVaried)
{
    return FindRoom(std::span(kOldKinds).first(isVaried ? kOldKinds.size() : 1), seed,
                    [&](const RoomKind& kind, Random& random) { return TryOldRoom(kind, size, random); });
}
}

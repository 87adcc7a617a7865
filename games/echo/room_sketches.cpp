#include "games/echo/room_sketches.h"

#include "games/core/board/path_search.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
/// A kind that does not work out at some size gives way to the next.
constexpr int kTriesOfAKind = 400;

/// Two doors in a row, with what opens both on the near side.
Grid<char> TwoDoorsWith(std::string_view pieces, Size size, Random& random)
{
    const int second = size.width - 3;
    const int first = second - random.Between(2, 3);
    Chambers room(size, {first, second}, random);
    room.Place(pieces, 1, first - 1);
    room.Place("A", first);
    room.Place("B", second);
    return room.Finish();
}

Grid<char> ThreeDoors(Size size, Random& random)
{
    const int third = size.width - 3;
    Chambers room(size, {third - 4, third - 2, third}, random);
    room.Place("@123", 1, third - 5);
    room.Place("A", third - 4);
    room.Place("B", third - 2);
    room.Place("C", third);
    return room.Finish();
}

/// The plate lies in the only gap, so whoever stands on it shuts the others out.
Grid<char> Bottleneck(Size size, Random& random)
{
    const int second = size.width - 3;
    const int first = second - random.Between(2, 4);
    Chambers room(size, {first, second}, random);
    room.Place("@", 1, first - 1);
    room.Place("1", first);
    room.Place("A", second);
    return room.Finish();
}

/// The first door opens from the start, and the last has a plate on each side of the first.
Grid<char> SplitPlates(Size size, Random& random)
{
    const int first = size.width / 2 - random.Below(2);
    const int second = size.width - 3;
    Chambers room(size, {first, second}, random);
    room.Place("~@12", 1, first - 1);
    room.Place("A", first);
    room.Place("2", first + 1, second - 1);
    room.Place("B", second);
    return room.Finish();
}

constexpr std::array<RoomKind, 6> kKinds{{
    {StoredText("Wild Shift"), StoredText("One echo, two doors. Wait on the first plate, then move on."),
     [](Size size, Random& random) { return TwoDoorsWith("~@12", size, random); }},
    {StoredText("Wild Forge"),
     StoredText("The anvil's work counts from the first turn. Your echo's does not."), Weighted<kAnvil>, 1,
     kAnvil},
    {StoredText("Wild Store"),
     StoredText("The crate can take one plate. Your echo must see to the other two."),
     [](Size size, Random& random) { return TwoDoorsWith("O@112", size, random); }, 1, 'O'},
    {StoredText("Wild Gap"),
     StoredText("Your echo will block the gap. Give yourself time to get through first."), Bottleneck},
    {StoredText("Wild Relay"),
     StoredText("Count your own steps to each door. Your echo must leave each plate just in time."),
     ThreeDoors},
    {StoredText("Wild Annexe"),
     StoredText("Once everybody is through the first door, its echo is free for another plate."), SplitPlates,
     2},
}};

bool IsAllJoined(const Grid<char>& board)
{
    const std::vector<Cell> starts = board.Find('@');
    if (starts.empty() || board.Find('1').empty())
        return false;
    const Grid<int> steps =
        DistancesOver(board.GetSize(), starts.front(), [&](Cell cell) { return board[cell] != '#'; });
    return std::ranges::all_of(board.Cells(), [&](Cell cell) {
        return board[cell] == '#' || board[cell] == '.' || steps[cell] != kUnreachable;
    });
}

}

std::span<const RoomKind> RoomKinds()
{
    return kKinds;
}

std::optional<Level> Sketched(const RoomKind& kind, Size size, Random& random)
{
    Level level{.name = std::string(kind.name),
                .properties = {{"echoes", "3"}, {"turns", std::to_string(3 * (size.width + size.height))}},
                .board = kind.sketch(size, random)};
    return IsAllJoined(level.board) ? std::optional(level) : std::nullopt;
}

bool TurnsOnPiece(const RoomKind& kind, Level level, const Moves& solution)
{
    if (!kind.piece)
        return true;
    const std::vector<Cell> cells = level.board.Find(*kind.piece);
    for (const Cell cell : cells)
        level.board[cell] = '.';
    return !cells.empty() && !Wins(Room(level), solution);
}

Level Solved(Level level, const Moves& solution)
{
    const auto rewinds = std::ranges::count(solution, Move::Rewind);
    level.properties["echoes"] = std::to_string(rewinds);
    level.properties["par"] = std::to_string(std::ssize(solution) - rewinds);
    level.properties["solution"] = MovesText(solution);
    return level;
}

Level FindRoom(std::span<const RoomKind> kinds, Seed seed,
               const std::function<std::optional<Level>(const RoomKind&, Random&)>& tryRoom)
{
    Random random(seed);
    for (std::size_t kind = Random(seed, 1).Below(kinds.size());; kind = (kind + 1) % kinds.size())
        for (int tries = 0; tries < kTriesOfAKind; ++tries)
            if (std::optional<Level> level = tryRoom(kinds[kind], random))
                return *std::move(level);
}
}

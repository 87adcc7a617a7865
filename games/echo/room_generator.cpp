// New rooms. Each comes with a solution and a par.
#include "games/core/board/path_search.h"
#include "games/echo/echo_rules.h"
#include "games/echo/echo_type.h"
#include "games/echo/room_sketches.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
/// A kind that does not work out at some size gives way to the next.
constexpr int kTriesOfAKind = 400;
/// Up to this size a room is quick to find, and is never made smaller.
constexpr Size kQuickSize{11, 7};
/// The area of all the sketches that are searched at one larger size. A search takes time in proportion to
/// it.
constexpr int kAreaOfSearches = 2000;

/// A quick test that spares the solver most hopeless sketches.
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

/// Whether the solution would fail in the same room without that piece.
bool TurnsOn(char piece, Level level, const Moves& solution)
{
    const std::vector<Cell> cells = level.board.Find(piece);
    for (const Cell cell : cells)
        level.board[cell] = '.';
    return !cells.empty() && !Wins(Room(level), solution);
}

/// None unless the sketch can be solved, needs its echoes, and needs the kind's own piece.
std::optional<Level> TryRoom(const RoomKind& kind, Size size, Random& random, std::optional<int>& areaLeft)
{
    Level level{.name = std::string(kind.name),
                .properties = {{"echoes", "3"}, {"turns", std::to_string(3 * (size.width + size.height))}},
                .board = kind.sketch(size, random)};
    if (!IsAllJoined(level.board))
        return std::nullopt;
    if (areaLeft)
        *areaLeft -= size.Area();
    const std::size_t mostStates = 60 * static_cast<std::size_t>(size.Area());
    const RoomSolution solution = SolveRoom(Room(level), 3, mostStates);
    const auto rewinds = std::ranges::count(solution.moves, Move::Rewind);
    if (rewinds < kind.leastEchoes || (kind.piece && !TurnsOn(*kind.piece, level, solution.moves)) ||
        SolveRoom(Room(level), 0, areaLeft ? mostStates : kMostStates).end != SearchEnd::Impossible)
        return std::nullopt;
    level.properties["echoes"] = std::to_string(rewinds);
    level.properties["par"] = std::to_string(std::ssize(solution.moves) - rewinds);
    level.properties["solution"] = MovesText(solution.moves);
    if (!kind.hint.empty())
        level.comments.emplace_back(kind.hint);
    return level;
}

/// None once `areaLeft` is used up.
std::optional<Level> FindRoom(std::span<const RoomKind> kinds, Seed seed, Size size,
                              std::optional<int> areaLeft)
{
    Random random(seed);
    for (std::size_t kind = Random(seed, 1).Below(kinds.size());; kind = (kind + 1) % kinds.size())
        for (int tries = 0; tries < kTriesOfAKind; ++tries)
            if (std::optional<Level> level = TryRoom(kinds[kind], size, random, areaLeft);
                level || (areaLeft && *areaLeft <= 0))
                return level;
}

Level WalledIn(Level level, Size size)
{
    const Grid<char> room = std::exchange(level.board, Grid<char>(size, '#'));
    const Cell corner{(size.width - room.GetSize().width) / 2, (size.height - room.GetSize().height) / 2};
    for (const Cell cell : room.Cells())
        level.board[{corner.x + cell.x, corner.y + cell.y}] = room[cell];
    return level;
}
}

OptionType RandomRooms()
{
    return {"rooms",
            Phrase("Random rooms"),
            {{"doors", Phrase("Two doors")}, {"varied", Phrase("Varied")}},
            "doors",
            "varied"};
}

Level GenerateRoom(const Recipe& recipe)
{
    const auto& [seed, size, options, version] = recipe;
    RequireSize(size, 5, 32);
    if (size.width < 9)
        throw InputError(Message("a room must be at least 9 cells wide"));
    const std::span<const RoomKind> kinds =
        RoomKinds().first(RandomRooms().IndexIn(options) == 0 ? 1 : RoomKinds().size());
    const auto shrunk = [](int side, int least) { return std::min(side, std::max(side * 3 / 4, least)); };
    for (Size room = size;;
         room = {shrunk(room.width, kQuickSize.width), shrunk(room.height, kQuickSize.height)})
    {
        const bool isBounded = RulesOf(version).shrinksSlowRooms &&
                               (room.width > kQuickSize.width || room.height > kQuickSize.height);
        if (std::optional<Level> level =
                FindRoom(kinds, seed, room, isBounded ? std::optional(kAreaOfSearches) : std::nullopt))
            return WalledIn(*std::move(level), size);
    }
}
}

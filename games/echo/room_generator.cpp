// New rooms. Each needs an idea, and comes with a solution and a par.
#include "games/echo/echo_rules.h"
#include "games/echo/echo_type.h"
#include "games/echo/hints.h"
#include "games/echo/room_sketches.h"
#include "games/echo/room_solver.h"

#include <ranges>

namespace echo
{
namespace
{
/// A larger room is no better a puzzle, and takes far longer to find.
constexpr Size kLargestRoom{13, 8};
constexpr std::size_t kStatesOfATry = 4000;
constexpr std::size_t kSpareTurns = 6;
/// In moves and rewinds.
constexpr std::size_t kShortestSolution = 16;

Grid<char> Reversed(const Grid<char>& board)
{
    Grid<char> reversed = board;
    for (const Cell cell : board.Cells())
        reversed[cell] = board[{board.GetSize().width - 1 - cell.x, cell.y}];
    return reversed;
}

/// A push may make a short cut that no tour of the plates finds, and the par would then be loose.
Moves BestWayOut(const RoomKind& kind, const Room& room)
{
    if (kind.piece == kAnvil)
        return SolveRoom(room, kind.echoes, kStatesOfATry).moves;
    const Moves timed = SolveByTiming(room, kStatesOfATry);
    const Moves pushed =
        kind.piece && !timed.empty() ? SolveRoom(room, kind.echoes, 10 * kStatesOfATry).moves : Moves();
    return !pushed.empty() && pushed.size() < timed.size() ? pushed : timed;
}

std::optional<Level> TryRoom(const RoomKind& kind, Size size, Random& random)
{
    std::optional<Level> level = Sketched(kind, size, random);
    if (!level)
        return std::nullopt;
    if (random.Percent(50))  // or every exit would be on the right
        level->board = Reversed(level->board);
    level->properties["echoes"] = std::to_string(kind.echoes);
    const Room room(*level);
    if (SolveByParking(room, 5 * kStatesOfATry).end != SearchEnd::Impossible)
        return std::nullopt;
    const Moves solution = BestWayOut(kind, room);
    if (solution.size() < kShortestSolution || std::ranges::count(solution, Move::Rewind) < kind.echoes ||
        !TurnsOnPiece(kind, *level, solution) ||
        SolveRoom(room, 0, 5 * kStatesOfATry).end != SearchEnd::Impossible)
        return std::nullopt;
    // Just enough turns for the timeline to be read at a glance.
    std::size_t longest = 0;
    for (const auto attempt : std::views::split(solution, Move::Rewind))
        longest = std::max(longest, attempt.size());
    level->properties["turns"] = std::to_string(longest + kSpareTurns);
    level->comments.push_back(std::string(kHintPrefix).append(kind.hint));
    return Solved(*std::move(level), solution);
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
    const bool isVaried = RandomRooms().IndexIn(options) > 0;
    if (!RulesOf(version).roomsNeedAnIdea)
        return GenerateOldRoom(seed, size, isVaried);
    const Size room{std::min(size.width, kLargestRoom.width), std::min(size.height, kLargestRoom.height)};
    return WalledIn(
        FindRoom(RoomKinds().first(isVaried ? RoomKinds().size() : 1), seed,
                 [&](const RoomKind& kind, Random& random) { return TryRoom(kind, room, random); }),
        size);
}
}

// The way out of an Echo room that needs no search: leave an echo on each plate, and walk to the exit.
#include "games/core/board/path_search.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
/// Steps from the start, once the echoes stand on the plates in `held`.
Grid<int> StepsWith(const Room& room, const std::vector<Cell>& held, std::string_view barriers)
{
    Moment settled = room.First();
    for (const Cell plate : held)
        settled.bodies.push_back({plate});
    return DistancesOver(room.Board().GetSize(), room.Start(), [&](Cell cell) {
        const char symbol = room.Board()[cell];
        const std::size_t door = kDoors.find(symbol);
        return barriers.find(symbol) == std::string_view::npos && !Room::IsOccupied(settled, cell) &&
               (door == std::string_view::npos || room.IsOpen(settled, door));
    });
}

/// The exit, or else the farthest free plate, where an echo is least in the way.
std::optional<Cell> NextTarget(const Room& room, const Grid<int>& steps)
{
    if (steps[room.Exit()] != kUnreachable)
        return room.Exit();
    std::optional<Cell> farthest;
    for (const Cell cell : steps.Cells())
        if (kPlates.find(room.Board()[cell]) != std::string_view::npos &&
            steps[cell] > (farthest ? steps[*farthest] : 0))
            farthest = cell;
    return farthest;
}

/// Walks a path that is given from its end, and waits wherever it is blocked. None if the turns run out.
std::optional<Moment> Walked(const Room& room, Moment moment, const std::vector<Cell>& path)
{
    for (auto next = path.rbegin() + 1; next != path.rend();)
    {
        std::optional<Moment> after = room.After(moment, static_cast<Move>(Toward(moment.Player(), *next)));
        if (after)
            ++next;
        else
            after = room.After(moment, Move::Wait);
        if (!after)
            return std::nullopt;
        moment = std::move(*after);
    }
    return moment;
}

std::optional<Moves> PlanAvoiding(const Room& room, std::string_view barriers)
{
    Moves moves;
    std::vector<Cell> held;
    for (std::optional<Moment> moment = room.First(); moment; moment = room.After(*moment, Move::Rewind))
    {
        const Grid<int> steps = StepsWith(room, held, barriers);
        const std::optional<Cell> target = NextTarget(room, steps);
        if (!target)
            break;
        moment = Walked(room, *moment, PathToSource(steps, *target, [](Cell, Direction) { return true; }));
        if (!moment)
            break;
        moves.insert(moves.end(), moment->attempt.begin(), moment->attempt.end());
        if (room.IsWon(*moment))
            return moves;
        moves.push_back(Move::Rewind);
        held.push_back(*target);
    }
    return std::nullopt;
}
}

std::optional<Moves> PlainPlan(const Room& room)
{
    // Cracked floor bears only the first who walks on it, so it is the second choice.
    std::optional<Moves> moves = PlanAvoiding(room, "#~");
    return moves ? moves : PlanAvoiding(room, "#");
}
}

// The way out of an Echo room whose first echo has to keep time: it waits, and goes from plate to plate.
#include "games/core/board/path_search.h"
#include "games/echo/room_solver.h"

namespace echo
{
namespace
{
constexpr int kLongestWait = 12;

/// By the shortest way that pushes nothing, and passes no door.
std::optional<Moment> WalkedTo(Cell plate, const Room& room, std::optional<Moment> moment)
{
    if (!moment)
        return moment;
    const Moment& now = *moment;
    const Grid<int> steps = DistancesOver(room.Board().GetSize(), plate, [&](Cell cell) {
        return cell == now.Player() ||
               (room.Board()[cell] != '#' && kDoors.find(room.Board()[cell]) == std::string_view::npos &&
                !Room::IsOccupied(now, cell) && std::ranges::count(now.pits, cell) == 0);
    });
    const std::vector<Cell> path = PathToSource(steps, now.Player(), [](Cell, Direction) { return true; });
    for (std::size_t step = 1; moment && step < path.size(); ++step)
        moment = room.After(*moment, static_cast<Move>(Toward(path[step - 1], path[step])));
    return path.empty() ? std::nullopt : moment;
}

/// The attempts that visit a plate of each door in turn, the shortest first. Only a tour of one plate gains
/// by waiting at the start.
std::vector<Moment> ToursOf(const Room& room)
{
    const auto doors = static_cast<std::size_t>(
        std::ranges::count_if(kPlates, [&](char plate) { return !room.Board().Find(plate).empty(); }));
    std::vector<Moment> tours{room.First()};
    for (std::size_t door = 0; door < doors; ++door)
        for (const Moment& sofar : std::exchange(tours, {}))
            for (const Cell plate : room.Board().Find(kPlates[door]))
            {
                std::optional<Moment> waited = sofar;
                for (int waits = 0; waited && waits <= (door == 0 && doors > 1 ? 0 : kLongestWait); ++waits)
                {
                    if (std::optional<Moment> arrived = WalkedTo(plate, room, waited))
                        tours.push_back(*std::move(arrived));
                    waited = room.After(*waited, Move::Wait);
                }
            }
    std::ranges::stable_sort(tours, {}, &Moment::MoveCount);
    return tours;
}
}

Moves SolveByTiming(const Room& room, std::size_t mostStates)
{
    // A longer tour only keeps the player waiting, so the first that works is taken.
    for (const Moment& tour : ToursOf(room))
        if (const std::optional<Moment> rewound = room.After(tour, Move::Rewind))
            if (const RoomSolution rest = SolveFrom(room, *rewound, mostStates); rest.end == SearchEnd::Found)
            {
                Moves moves = tour.attempt;
                moves.push_back(Move::Rewind);
                moves.insert(moves.end(), rest.moves.begin(), rest.moves.end());
                return moves;
            }
    return {};
}
}

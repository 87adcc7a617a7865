// Searching an Echo room for a way out.
#pragma once

#include "games/core/board/search.h"
#include "games/echo/room.h"

namespace echo
{
inline constexpr std::size_t kMostStates = 150'000;

struct RoomSolution
{
    SearchEnd end = SearchEnd::Impossible;
    Moves moves;
};

/// With no echoes the search is complete. With echoes it tries one way to each place that an attempt can end,
/// so it misses solutions that turn on an echo's timing, and `Impossible` proves nothing.
RoomSolution SolveRoom(const Room& room, int mostEchoes, std::size_t mostStates = kMostStates);

/// The same from a later moment. The moves are those that follow it.
RoomSolution SolveFrom(const Room& room, const Moment& moment, std::size_t mostStates);

/// It pushes nothing, and each echo walks straight to a plate and stays there.
RoomSolution SolveByParking(const Room& room, std::size_t mostStates);

/// A solution in which the first echo goes round the plates, with waits. Empty if there is none.
Moves SolveByTiming(const Room& room, std::size_t mostStates);

/// The level's own `solution` if that wins, or else what the search finds, or else the plain plan.
RoomSolution BestKnownSolution(const Level& level);

/// Whether every move is possible, and the last one reaches the exit.
bool Wins(const Room& room, const Moves& moves);
Verdict CheckRoom(const Level& level);

/// It takes time in proportion to the room's area. It gives none for a room that needs a crate, a trick of
/// timing, or a choice among more plates than there are echoes.
std::optional<Moves> PlainPlan(const Room& room);
}

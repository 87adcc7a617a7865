// What a room tells a player who asks for help.
#pragma once

#include "games/echo/room.h"

namespace echo
{
/// A level's comment that begins with this is its hint. Its first other comment is its headline.
inline constexpr std::string_view kHintPrefix = "hint: ";

/// Empty if it has none.
std::string HeadlineOf(const Level& level);

/// Of one attempt: the start, and the cell after each turn.
using Route = std::vector<Cell>;

struct Hints
{
    std::string idea;           ///< The level's own words, if it has any.
    std::vector<Route> echoes;  ///< As each is recorded. If the room needs none, the player's own.
};

/// None if no solution is known. Looking for one may take a second or so.
std::optional<Hints> HintsFor(const Level& level);
}

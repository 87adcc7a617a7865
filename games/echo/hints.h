// What a room tells a player who asks for help.
#pragma once

#include "games/echo/room.h"

namespace echo
{
/// A level's comment that begins with this is its hint. Its first other comment is its headline.
inline constexpr std::string_view kHintPrefix = "hint: ";

/// Empty if it has none.
std::string HeadlineOf(const Level& level);

struct Hints
{
    std::string idea;          ///< The level's own words, if it has any.
    std::vector<Moves> lines;  ///< Of a solution, as in a Script.
};

/// The start, and the cell after each move, as the line is recorded.
std::vector<Cell> RouteOf(const Moves& line, Cell start);

/// None if no solution is known. Looking for one may take a second or so.
std::optional<Hints> HintsFor(const Level& level);
}

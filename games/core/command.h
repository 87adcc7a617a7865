// Everything that a player or a bot can tell a game, and how it is written in replays and in `play`.
#pragma once

#include "games/core/grid.h"

#include <string>
#include <string_view>
#include <variant>

/// The rules measure the 100 x 100 user scale in ten-thousandths.
inline constexpr int kFinePerUnit = 10'000;

struct FinePoint
{
    int x = 0;
    int y = 0;

    friend bool operator==(FinePoint, FinePoint) = default;
};

/// The nearest fine point to one in user units; points far outside the field are brought closer.
FinePoint ToFine(double x, double y);

/// A direction key is down during this tick.
struct Steer
{
    Direction direction = Direction::Up;
    int player = 0;

    friend bool operator==(const Steer&, const Steer&) = default;
};

/// The mouse pulls the player's piece to a point.
struct Drag
{
    FinePoint to;

    friend bool operator==(const Drag&, const Drag&) = default;
};

/// A word of the game's own, such as "undo" or "buy masks".
struct Action
{
    std::string verb;
    std::string object;

    friend bool operator==(const Action&, const Action&) = default;
};

using Command = std::variant<Steer, Drag, Action>;

/// Throws InputError for a malformed command. Whether a game knows the command is for it to say.
std::vector<Command> ParseCommands(std::string_view line);

std::string CommandText(const Command& command);
std::string DirectionText(Direction direction);

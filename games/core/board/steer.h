// The one command that games share.
#pragma once

#include "games/core/board/grid.h"

inline constexpr int kMostPlayers = 4;

/// A direction key is down during this tick.
struct Steer
{
    Direction direction = Direction::Up;
    int player = 0;

    friend bool operator==(const Steer&, const Steer&) = default;
};

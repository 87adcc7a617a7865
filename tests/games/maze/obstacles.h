// What the Maze's tests share.
#pragma once

#include "games/maze/maze_game.h"
#include "tests/support/support.h"

inline std::optional<maze::Obstacle> Touched(const Run& run)
{
    const std::optional<maze::Contact>& contact = run.GetGame().As<maze::MazeGame>().GetContact();
    return contact ? std::optional(contact->obstacle) : std::nullopt;
}

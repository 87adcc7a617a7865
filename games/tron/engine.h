// Chooses a light cycle's move. docs/algorithms.md explains the search.
#pragma once

#include "games/core/board/grid.h"
#include "games/tron/thinking.h"

#include <optional>

namespace tron
{
struct Position
{
    Grid<bool> free;
    Cell own;
    Cell other;
};

class Engine
{
public:
    static constexpr int kAnyDepth = 200;

    /// None if every move crashes. `mostRounds` limits how many moves of each rider it looks ahead.
    std::optional<Direction> Choose(const Position& position, Effort effort, int mostRounds = kAnyDepth);

private:
    std::vector<std::uint8_t> m_plan;  ///< The rest of the longest path that the last call found.
};
}

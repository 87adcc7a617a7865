// One round of Tron: the riders move together, and the last one riding wins.
#pragma once

#include "games/core/board/turn_queue.h"
#include "games/tron/arena.h"

namespace tron
{
enum class Hit
{
    Wall,
    OwnTrail,
    OtherTrail,
    HeadOn
};

struct Rider
{
    std::vector<Cell> trail;  ///< From the start to where it is now. It stays after a crash.
    TurnQueue steering;
    std::optional<Hit> hit;
    bool hasMoved = false;  ///< In the last step.

    Cell At() const { return trail.back(); }
};

class Round
{
public:
    /// Under the classic rules a rider's own trail is harmless. The round is drawn after `mostStaleMoves` in
    /// a row in which nobody has entered a new cell.
    Round(const Arena& arena, bool isClassic, int mostStaleMoves);

    /// '#' for a wall, '.' for floor, and a rider's digit for a trail.
    const Grid<char>& Board() const { return m_board; }
    const std::vector<Rider>& Riders() const { return m_riders; }
    bool IsOver() const;
    /// None for a draw, or while the round goes on.
    std::optional<std::size_t> Winner() const;
    /// What that rider would hit in the cell, the others' next moves aside.
    std::optional<Hit> HitAt(Cell cell, std::size_t rider) const;

    void Turn(std::size_t rider, Direction direction);
    /// Unlike a turn, it may point the rider back the way that it came.
    void Face(std::size_t rider, Direction direction) { m_riders.at(rider).steering = TurnQueue(direction); }
    /// Returns the riders who have crashed in it.
    std::vector<std::size_t> Step();

private:
    std::vector<std::size_t> Riding() const;

    Grid<char> m_board;
    std::vector<Rider> m_riders;
    bool m_isClassic;
    int m_staleMoves = 0;
    int m_mostStaleMoves;
};
}

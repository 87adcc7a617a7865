// One round of Tron: the riders move together, and the last one riding wins.
#pragma once

#include "games/core/board/turn_queue.h"
#include "games/tron/arena.h"
#include "games/tron/boost.h"
#include "games/tron/rooms.h"

namespace tron
{
enum class Hit
{
    Wall,
    OwnTrail,
    OtherTrail,
    HeadOn,
    LessRoom
};

struct Rider
{
    std::vector<Cell> trail;  ///< From the start to where it is now. It stays after a crash.
    TurnQueue steering;
    std::optional<Hit> hit;
    Boost boost;
    std::size_t cellsMoved = 0;  ///< In the last step.

    Cell At() const { return trail.back(); }
};

struct RoundRules
{
    bool isClassic = false;  ///< A rider's own trail is harmless.
    int mostStaleMoves = 0;  ///< It is drawn after this many in a row in which nobody has entered a new cell.
    bool hasBoost = false;
    /// A rider who is walled apart from the others wins by having the most room for this many steps in a row.
    std::optional<int> stepsInTheLead;
};

class Round
{
public:
    Round(const Arena& arena, const RoundRules& rules);

    const RoundRules& GetRules() const { return m_rules; }
    /// '#' for a wall, '.' for floor, and a rider's digit for a trail.
    const Grid<char>& Board() const { return m_board; }
    const std::vector<Rider>& Riders() const { return m_riders; }
    /// None while two riders can meet, and in a round that room does not settle.
    const std::optional<Rooms>& GetRooms() const { return m_rooms; }
    bool IsOver() const;
    /// None for a draw, or while the round goes on.
    std::optional<std::size_t> Winner() const;
    /// What that rider would hit in the cell, the others' next moves aside.
    std::optional<Hit> HitAt(Cell cell, std::size_t rider) const;

    /// It ends a boost.
    void Turn(std::size_t rider, Direction direction);
    /// Returns whether one has begun.
    bool StartBoost(std::size_t rider);
    /// Unlike a turn, it may point the rider back the way that it came.
    void Face(std::size_t rider, Direction direction) { m_riders.at(rider).steering = TurnQueue(direction); }
    /// Returns the riders who have crashed in it.
    std::vector<std::size_t> Step();

private:
    std::vector<std::size_t> Riding() const;
    void MoveTo(const std::vector<std::optional<Cell>>& next);
    std::vector<std::optional<Cell>> BoostedCells();
    void CompareRooms();

    Grid<char> m_board;
    std::vector<Rider> m_riders;
    RoundRules m_rules;
    int m_staleMoves = 0;
    std::optional<Rooms> m_rooms;
    std::optional<std::size_t> m_leader;
    int m_stepsLed = 0;
};
}

// A player who walks from cell to cell while a key is down, as in Yogi Bear and Labyrinth.
#pragma once

#include "games/core/command.h"

#include <functional>
#include <optional>

/// A step takes effect at once, and the next can follow `stepTicks` later. A tap during that time is kept
/// for then; a key that was only being held is not, so that the player stops where they let go.
class Walker
{
public:
    Walker(Cell cell, int stepTicks) : m_cell(cell), m_from(cell), m_stepTicks(stepTicks) {}

    void Press(Direction direction);
    void Tick(const std::function<bool(Cell)>& canEnter);

    /// Puts the walker down somewhere else, where it stays for `restTicks`.
    void Place(Cell cell, int restTicks = 0);

    /// Moves it with the ground that it stands on, as on a raft. Its step and its taps stand.
    void Carry(Cell cell) { m_cell = m_from = cell; }

    Cell At() const { return m_cell; }
    Direction Facing() const { return m_facing; }
    /// Whether the step that it last tried came from a fresh press, and not from a key that was being held.
    bool WasTapped() const { return m_wasTapped; }
    int StepTicks() const { return m_stepTicks; }
    void SetStepTicks(int ticks) { m_stepTicks = ticks; }

    /// For drawing: the cell that the present step left, and how many ticks of the step remain.
    Cell From() const { return m_from; }
    int TicksLeft() const { return m_ticksLeft; }

private:
    Cell m_cell;
    Cell m_from;
    int m_stepTicks;
    int m_ticksLeft = 0;
    Direction m_facing = Direction::Down;
    bool m_wasTapped = false;
    std::vector<Direction> m_taps;
    std::vector<Direction> m_down;
    std::vector<Direction> m_downBefore;
};

/// Where a walker should be after each step's time, from the start of a level. Waiting repeats a cell.
using Walk = std::vector<Cell>;

/// The walk through the states that a search has found, each of which has a `cell`.
template <class State>
Walk WalkThrough(const std::vector<State>& path)
{
    Walk walk(path.size());
    std::ranges::transform(path, walk.begin(), &State::cell);
    return walk;
}

/// The step, if any, that keeps a walker to the walk at this tick of the level.
std::optional<Steer> StepAlong(const Walk& walk, const Walker& walker, std::int64_t ticksInLevel);

/// The open step that leads most directly to the target. It never leads away, so it gives away no route.
std::optional<Steer> WalkToward(Cell from, Cell target, const std::function<bool(Cell)>& canEnter);

/// The first step of a shortest way to the target, or to the nearest cell to it that can be reached.
std::optional<Steer> WalkRoundTo(Cell from, Cell target, Size size,
                                 const std::function<bool(Cell)>& canEnter);

/// The cell itself, for waiting, and its four neighbours.
std::array<Cell, 5> MovesFrom(Cell cell);

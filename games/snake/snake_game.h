// The rules of Snake: eat, grow, and hit nothing.
#pragma once

#include "games/core/board/turn_queue.h"
#include "games/core/game.h"

#include <deque>

namespace snake
{
inline constexpr EventType kAte{"ate", Tone::Gain};
inline constexpr EventType kCrashed{"crashed", Tone::Harm};

enum class Crash
{
    Rock,
    Itself,
    Boundary
};

class SnakeGame : public CloneableGame<SnakeGame>
{
public:
    explicit SnakeGame(Setup setup);

    const Grid<char>& Board() const { return CurrentLevel().board; }

    /// Head first.
    const std::deque<Cell>& Body() const { return m_body; }
    Cell Head() const { return m_body.front(); }
    Direction Heading() const { return m_steering.Heading(); }
    std::optional<Cell> Food() const { return m_food; }
    std::optional<Crash> GetCrash() const { return m_crash; }

    /// What moving there would hit. The cell that the tail is leaving is free.
    std::optional<Crash> CrashAt(Cell cell) const;

    /// For drawing: where the rattle was before the last step.
    Cell LastTail() const { return m_lastTail; }

    /// The food eaten.
    std::int64_t Score() const override { return std::ssize(m_body) - 2; }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;

private:
    void OnSteer(Direction direction, int /*player*/) override { m_steering.Press(direction); }
    void OnTick() override;
    void Describe(Json& state) const override;
    ScoreTable DefaultTable() const override;

    /// Returns false if no cell is left for it.
    bool PlaceFood();

    Random m_random;
    std::vector<Cell> m_foodCells;
    TurnQueue m_steering;
    std::deque<Cell> m_body;
    Grid<bool> m_isBody;
    Cell m_lastTail;
    std::optional<Cell> m_food;
    std::optional<Crash> m_crash;
};

/// The speed, which `--difficulty` sets.
OptionType SnakeSpeeds();
ScoreTable SpeedTable(const Options& options);
}

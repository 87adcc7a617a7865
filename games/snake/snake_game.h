// What both of Snake's modes share: a snake that cannot stop, and one piece of food.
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

class SnakeGame : public Game
{
public:
    const Grid<char>& Board() const { return CurrentLevel().board; }
    /// Head first.
    const std::deque<Cell>& Body() const { return m_body; }
    Cell Head() const { return m_body.front(); }
    Direction Heading() const { return m_steering.Heading(); }
    std::optional<Cell> Food() const { return m_food; }
    /// Where the snake should go next.
    virtual std::optional<Cell> Target() const { return m_food; }
    std::optional<Crash> GetCrash() const { return m_crash; }
    /// What moving there would hit. The cell that the tail is leaving is free.
    std::optional<Crash> CrashAt(Cell cell) const;
    /// For drawing: where the rattle was before the last step.
    Cell LastTail() const { return m_lastTail; }
    /// The snake has been put down at the centre, and has not moved yet.
    bool IsAtStart() const { return m_isAtStart; }

    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override { return steer.direction != Opposite(Heading()); }

protected:
    enum class Step
    {
        Moved,
        Ate,
        Crashed
    };

    explicit SnakeGame(Setup setup);

    /// Puts a short snake at the centre of the present desert. Throws InputError if that is unplayable.
    void StartAtCentre();
    /// One step. It reports a crash, and grows on the food, which it leaves to be replaced.
    Step Slither();
    /// Where food may lie and the snake does not.
    std::vector<Cell> FreeFoodCells() const;
    /// On a random free cell. Returns false, and leaves none, if there is no such cell.
    bool PlaceFood();
    void SetFood(std::optional<Cell> food) { m_food = food; }
    Random& Dice() { return m_random; }
    void Describe(Json& state) const override;

private:
    void OnSteer(Direction direction, int /*player*/) override { m_steering.Press(direction); }
    ScoreTable DefaultTable() const override;

    Random m_random;
    std::vector<Cell> m_foodCells;
    TurnQueue m_steering;
    std::deque<Cell> m_body;
    Grid<bool> m_isBody;
    Cell m_lastTail;
    bool m_isAtStart = true;
    std::optional<Cell> m_food;
    std::optional<Crash> m_crash;
};
}

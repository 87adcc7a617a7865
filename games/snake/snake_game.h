// What both of Snake's modes share: a snake that cannot stop, in a desert.
#pragma once

#include "games/core/game.h"
#include "games/snake/sands.h"

namespace snake
{
inline constexpr EventType kAte{"ate", Tone::Gain};
inline constexpr EventType kCrashed{"crashed", Tone::Harm};

class SnakeGame : public Game
{
public:
    const Sands& GetSands() const { return m_sands; }
    const Grid<char>& Board() const { return m_sands.GetTerrain().Board(); }
    /// The player's.
    const Serpent& Snake() const { return m_sands.Snakes()[kPlayer]; }
    /// Where it may go next: to any food, or to the burrow.
    virtual std::vector<Cell> Targets() const = 0;

    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override { return steer.direction != Opposite(Snake().Heading()); }

protected:
    explicit SnakeGame(Setup setup);

    /// Lays out the present desert afresh. Throws InputError if that is unplayable.
    void LayOut() { m_sands = NewSands(); }
    Sands& EditSands() { return m_sands; }
    /// Takes that snake's next turn, and gives the cell that it is bound for.
    Cell Aim(std::size_t seat);
    /// Stops the snake, and reports it.
    void CrashInto(Cell cell, std::size_t seat, Crash crash);
    Random& Dice() { return m_random; }
    void Describe(Json& state) const override;

private:
    void OnSteer(Direction direction, int player) override;
    ScoreTable DefaultTable() const override;
    Sands NewSands();

    Random m_random;
    Sands m_sands;
};
}

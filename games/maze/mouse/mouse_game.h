// A micromouse in one of the Maze's levels. Only programs play it, with the moves and the score of mms 1.2.0.
#pragma once

#include "games/core/game.h"
#include "games/maze/maze.h"
#include "games/maze/mouse/tally.h"

namespace maze
{
/// A tick carries out one of the first four.
inline constexpr Verb<int> kForward{"forward", Phrase("a whole number")};
inline constexpr Verb<int> kForwardHalf{"half", Phrase("a whole number")};
/// In eighths of a circle, clockwise.
inline constexpr Verb<int> kSpin{"turn", Phrase("a whole number")};
inline constexpr Verb<> kBackToStart{"reset"};
inline constexpr Verb<> kRetire{"stop"};

struct Pose
{
    static constexpr int kHeadings = 8;

    /// In half steps from the bottom left corner, as mms counts: the middle of the start is 1, 1.
    int east = 1;
    int north = 1;
    int heading = 0;  ///< In eighths of a circle, clockwise from north.

    Pose TurnedBy(int eighths) const { return {east, north, (heading + (eighths & 7)) % kHeadings}; }
    Pose Ahead(int halfSteps) const;
    bool IsAtStart() const { return east == 1 && north == 1; }
};

/// The one, two or four cells in the middle. A level's own start and goal do not count.
std::vector<Cell> MiddleCells(Size size);

class MouseGame : public CloneableGame<MouseGame>
{
public:
    explicit MouseGame(Setup setup);

    const Maze& GetMaze() const { return *m_maze; }
    const Tally& GetTally() const { return m_tally; }
    Pose Now() const { return m_now; }
    /// Before the last tick.
    Pose Before() const { return m_before; }
    /// Whether the last tick's move ran into a wall.
    bool HasCrashed() const { return m_hasCrashed; }
    /// The one that the mouse is in, counted from the top left like every Cell.
    Cell CellNow() const { return CellOf(m_now); }

    /// How many of that many half steps are free, toward a side that is given as for kSpin.
    int FreeHalfSteps(int side, std::int64_t most) const;

    /// In hundredths.
    std::int64_t Score() const override { return m_tally.Score(); }
    bool IsVictory() const override { return m_tally.HasReached(); }
    std::optional<Result> Earned() const override;

private:
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;

    Cell CellOf(Pose pose) const;
    bool CanEnter(Pose pose) const;
    void Make(const Action& move);
    void Drive(std::int64_t halfSteps);
    void Stand();

    std::shared_ptr<const Maze> m_maze;
    std::vector<Cell> m_goal;
    Tally m_tally;
    Pose m_now;
    Pose m_before;
    bool m_hasCrashed = false;
    std::optional<Action> m_order;
};
}

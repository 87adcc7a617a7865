// The rules of the Maze: take the circle to the goal without touching anything.
#pragma once

#include "games/core/replay/replay.h"
#include "games/maze/loot.h"
#include "games/maze/movers.h"
#include "games/maze/sweep.h"

namespace maze
{
/// Sweeps the circle's centre to the point.
inline constexpr Verb<FinePoint> kDrag{"drag", Phrase("two numbers, X and Y")};

inline constexpr EventType kTouched{"touched", Tone::Harm};
inline constexpr EventType kGemTaken{"gem taken", Tone::Gain};
inline constexpr EventType kKeyTaken{"key taken", Tone::Gain};
inline constexpr EventType kDoorOpened{"door opened", Tone::Progress};
inline constexpr EventType kGoalReached{"goal reached", Tone::Progress};

/// In thousandths of a cell.
inline constexpr int kCircleRadius = 150;

class MazeGame : public CloneableGame<MazeGame>
{
public:
    explicit MazeGame(Setup setup);

    const Maze& GetMaze() const { return *m_maze; }
    Disc Circle() const { return m_circle; }
    const Movers& GetMovers() const { return *m_movers; }
    /// A maze with movers has no roadblocks but its patrols.
    const std::vector<Disc>& Roadblocks() const { return m_obstacles.roadblocks; }
    const std::vector<Wall>& Gates() const { return m_obstacles.gates; }

    const Loot& GetLoot() const { return *m_loot; }
    Loot::Taken Taken() const { return m_taken; }
    std::size_t GemsLeft() const { return m_loot->GemsLeft(m_taken).size(); }

    /// What was touched, once the round is lost.
    const std::optional<Contact>& GetContact() const { return m_contact; }

    /// The time in milliseconds.
    std::int64_t Score() const override { return Elapsed().count(); }
    bool HasStake() const override { return false; }
    std::optional<Result> Earned() const override;
    bool TakesDiagonals() const override { return m_hasDiagonals; }

private:
    void OnSteer(Direction direction, int player) override;
    void OnAction(const Action& action) override;
    void OnTick() override;
    ScoreTable DefaultTable() const override;
    void Describe(Json& state) const override;

    void SweepTo(FinePoint to);
    void PickUpAlong(const Wall& way);
    void ShutDoors();

    std::shared_ptr<const Maze> m_maze;
    std::shared_ptr<const Movers> m_movers;
    std::shared_ptr<const Loot> m_loot;
    Loot::Taken m_taken;
    Disc m_circle;
    Obstacles m_obstacles;
    std::optional<Contact> m_contact;

    // A key's first step is a nudge, and each further tick that it stays down is longer, up to a glide.
    // All are in thousandths of a cell.
    int m_nudge;
    int m_gain;
    int m_glide;
    bool m_hasDiagonals;

    struct Push
    {
        int stride = 0;
        Direction heading = Direction::Up;
        std::int64_t tick = -2;
    };
    std::array<Push, 2> m_pushes;  ///< The last along each axis.
};

/// The circle's centre at each tick; empty if the replay is of another maze.
std::vector<FinePoint> GhostPath(const Replay& replay, const Level& maze);
}

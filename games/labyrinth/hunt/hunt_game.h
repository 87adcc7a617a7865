// The rules of the hunt: fetch the key from beside the lair, and get out before the dragon finds you.
#pragma once

#include "games/labyrinth/hunt/hunter.h"
#include "games/labyrinth/labyrinth_game.h"

namespace labyrinth
{
/// Covers the torch, or uncovers it.
inline constexpr Verb<> kCover{"cover"};

inline constexpr EventType kCovered{"covered"};
inline constexpr EventType kKeyTaken{"key taken", Tone::Gain};
inline constexpr EventType kTreasureTaken{"treasure taken", Tone::Gain};
inline constexpr EventType kCrunched{"crunched"};
inline constexpr EventType kLocked{"locked"};
inline constexpr EventType kKeyTurned{"key turned"};
inline constexpr EventType kWoke{"woke"};
inline constexpr EventType kRoared{"roared"};

/// For each chest that is left, and each roar.
inline constexpr std::chrono::seconds kPenalty{15};

/// From which side the dragon is felt, and how near.
struct Warning
{
    int danger = 0;                ///< As from DangerOf.
    std::optional<Direction> way;  ///< The first step of the shortest way to it.
};

class HuntGame : public CloneableGame<HuntGame>
{
public:
    explicit HuntGame(Setup setup);

    const Den& GetDen() const { return *m_den; }
    const Walker& Player() const { return m_player; }
    const Hunter& GetDragon() const { return m_dragon; }
    bool IsCovered() const { return m_isCovered; }
    bool HasKey() const { return m_hasKey; }
    /// The lock is stiff, so the dragon has to be shaken off first. What has been done of it stays done.
    bool IsUnlocking() const { return m_hasKey && m_player.At() == m_den->Map().Exit(); }
    /// In percent.
    int Unlocked() const { return 100 * m_unlocked / kUnlockTicks; }
    /// Those that have not been taken.
    const std::vector<Cell>& Treasures() const { return m_treasures; }
    int Roars() const { return m_roars; }
    /// At the last roar.
    bool WasSeenCovered() const { return m_wasSeenCovered; }
    /// Whether the player is about to open a chest within the dragon's hearing.
    bool IsNearLoudChest() const;

    /// How far the torch shows the walls, in each axis.
    int Light() const { return m_isCovered ? 1 : kSight; }
    bool IsExplored(Cell cell) const { return m_isExplored[cell]; }
    int ExploredCount() const { return m_exploredCount; }
    /// Its eyes glow from nearby, whatever the torch does. Its snores and its fire show from anywhere.
    bool SeesDragon() const;
    const Warning& GetWarning() const { return m_warning; }
    const Heart& GetHeart() const { return m_heart; }

    /// What is added to the time, so that the table favours a thorough thief over a hasty one.
    Milliseconds Penalty() const { return kPenalty * (m_roars + std::ssize(m_treasures)); }

    /// 1 for an escape.
    std::int64_t Score() const override { return GetStatus() == Status::Won ? 1 : 0; }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override
    {
        return m_den->Map().IsFloor(m_player.At() + steer.direction);
    }

private:
    static constexpr int kUnlockTicks = 90;

    void OnSteer(Direction direction, int /*player*/) override { m_player.Press(direction); }
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;
    ScoreTable DefaultTable() const override;

    void Arrive();
    /// `reach` is in steps along the corridors.
    void MakeNoise(int reach);
    void LookAround();
    void Listen();

    std::shared_ptr<const Den> m_den;
    Walker m_player;
    Hunter m_dragon;
    bool m_isCovered = false;
    bool m_hasKey = false;
    std::vector<Cell> m_treasures;
    int m_unlocked = 0;
    int m_roars = 0;
    bool m_wasSeenCovered = false;
    Grid<bool> m_isExplored;
    int m_exploredCount = 0;
    std::shared_ptr<const Grid<int>> m_stepsFromPlayer;
    Warning m_warning;
    Heart m_heart;
};
}

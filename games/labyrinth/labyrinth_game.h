// The rules of Labyrinth: find the exit in the dark, and keep away from the dragon.
#pragma once

#include "games/core/game.h"
#include "games/labyrinth/danger.h"
#include "games/labyrinth/lair.h"

namespace labyrinth
{
inline constexpr EventType kEscaped{"escaped", Tone::Progress};
inline constexpr EventType kCaught{"caught", Tone::Harm};
inline constexpr EventType kHeartbeat{"heartbeat"};
inline constexpr EventType kHeartPounded{"heart pounded"};  ///< In place of a beat, when the dragon is close.

class LabyrinthGame : public CloneableGame<LabyrinthGame>
{
public:
    explicit LabyrinthGame(Setup setup);

    const Labyrinth& GetLabyrinth() const { return *m_labyrinth; }
    const Walker& Player() const { return m_player; }
    const Dragon& GetDragon() const { return m_dragon; }
    Pace GetPace() const { return m_pace; }

    /// From 0 to 100; see DangerOf.
    int Danger() const { return DangerOf(*m_labyrinth, m_player.At(), m_dragon.At()); }
    /// The same as of the last tick, with no search.
    int Heard() const { return m_heard; }
    const Heart& GetHeart() const { return m_heart; }

    /// The cells in torchlight; all of them once the game is over.
    std::vector<Cell> Visible() const;
    bool IsVisible(Cell cell) const { return IsOver() || KingSteps(cell, m_player.At()) <= kSight; }

    /// The labyrinths escaped.
    std::int64_t Score() const override { return m_escaped; }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override
    {
        return m_labyrinth->IsFloor(m_player.At() + steer.direction);
    }

private:
    void OnSteer(Direction direction, int /*player*/) override { m_player.Press(direction); }
    /// The key for the hunt's torch does nothing here.
    void OnAction(const Action& /*action*/) override {}
    void OnTick() override;
    void Describe(Json& state) const override;

    void EnterLabyrinth();
    void Escape();
    void Perish();

    Pace m_pace;
    int m_largestSide;
    std::shared_ptr<const Labyrinth> m_labyrinth;
    Walker m_player;
    Dragon m_dragon;
    Heart m_heart;
    int m_heard =
        0;  ///< The danger when the level, the player's cell and the dragon's were those of m_heardAt.
    std::tuple<int, Cell, Cell> m_heardAt;
    std::int64_t m_escaped = 0;
    Milliseconds m_lastEscape{};
};
}

// The rules of Echo: reach the exit, with the help of your own earlier attempts.
#pragma once

#include "games/core/game.h"
#include "games/echo/room.h"

namespace echo
{
inline constexpr Verb<> kWait{"wait"};
inline constexpr Verb<> kRewind{"rewind"};
inline constexpr Verb<> kUndo{"undo"};
/// Clears the room of echoes, and starts its clock again. It can be undone.
inline constexpr Verb<> kRestart{"restart"};

inline constexpr EventType kBlocked{"blocked"};
inline constexpr EventType kRewound{"rewound", Tone::Progress};
inline constexpr EventType kExitReached{"exit reached", Tone::Progress};

/// It is played turn by turn. Ticks only keep the time.
class EchoGame : public CloneableGame<EchoGame>
{
public:
    explicit EchoGame(Setup setup);

    const Room& GetRoom() const { return *m_room; }
    const Moment& Now() const { return m_history.back().moment; }
    int TurnsLeft() const { return m_room->MostTurns() - static_cast<int>(Now().attempt.size()); }
    int EchoesLeft() const { return m_room->MostEchoes() - static_cast<int>(Now().echoes.size()); }

    /// For drawing: the moment before the last change, and the ticks since.
    const Moment& Before() const { return m_before; }
    std::int64_t TicksSinceChange() const { return Ticks() - m_changedAt; }

    /// The last move, if it was not possible.
    std::optional<Move> BlockedMove() const { return m_blockedMove; }

    /// Whether that move ran into something which an echo may yet change, and not into a wall or an arrow.
    bool IsBlockedForNow() const;

    /// The moves made, less those undone.
    std::int64_t Score() const override { return Now().MoveCount(); }
    bool HasStake() const override { return !Now().echoes.empty(); }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;

private:
    struct Entry
    {
        Moment moment;
        std::int64_t startedAt = 0;  ///< The tick of the last restart.
    };

    void OnSteer(Direction direction, int /*player*/) override { Make(static_cast<Move>(direction)); }
    void OnAction(const Action& action) override;
    void OnTick() override {}
    void Describe(Json& state) const override;

    void Make(Move move);
    void Restart();
    void Undo();
    void NoteChange();

    std::shared_ptr<const Room> m_room;
    std::vector<Entry> m_history;
    Moment m_before;
    std::int64_t m_changedAt = 0;
    std::optional<Move> m_blockedMove;
};

Command CommandFor(Move move);
}

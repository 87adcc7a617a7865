// The rules of Echo: reach the exit, with the help of your own earlier attempts.
#pragma once

#include "games/core/game.h"
#include "games/echo/script.h"

namespace echo
{
inline constexpr Verb<> kWait{"wait"};
inline constexpr Verb<> kRewind{"rewind"};
inline constexpr Verb<> kUndo{"undo"};
inline constexpr Verb<> kRedo{"redo"};
/// Clears the room of echoes, and starts its clock again. It can be undone.
inline constexpr Verb<> kRestart{"restart"};

// These edit the Script. Lines and turns count from 0.
inline constexpr Verb<int> kGoTo{"goto", Phrase("a turn")};
inline constexpr Verb<int> kRecord{"record", Phrase("a line")};
inline constexpr Verb<int, int> kAddWait{"addwait", Phrase("a line and a turn")};
inline constexpr Verb<int, int> kDrop{"drop", Phrase("a line and a turn")};

inline constexpr EventType kBlocked{"blocked"};
inline constexpr EventType kRewound{"rewound", Tone::Progress};
inline constexpr EventType kExitReached{"exit reached", Tone::Progress};

/// A move that was not possible.
struct Refusal
{
    Move move = Move::Wait;
    Obstacle obstacle = Obstacle::Wall;
    std::optional<int> waits;  ///< After which it would be.
};

/// It is played turn by turn. Ticks only keep the time.
class EchoGame : public CloneableGame<EchoGame>
{
public:
    explicit EchoGame(Setup setup);

    const Room& GetRoom() const { return *m_room; }
    const Moment& Now() const { return m_history.back().moment; }
    const Script& GetScript() const { return m_history.back().script; }
    bool CanUndo() const { return m_history.size() > 1; }
    bool CanRedo() const { return !m_undone.empty(); }
    int TurnsLeft() const { return m_room->MostTurns() - static_cast<int>(Now().attempt.size()); }
    int EchoesLeft() const { return m_room->MostEchoes() - static_cast<int>(GetScript().Lines().size()) + 1; }

    /// For drawing: the moment before the last change, and the ticks since.
    const Moment& Before() const { return m_before; }
    std::int64_t TicksSinceChange() const { return Ticks() - m_changedAt; }

    /// Of the last move.
    const std::optional<Refusal>& GetRefusal() const { return m_refusal; }

    /// The moves made, less those undone.
    std::int64_t Score() const override { return Now().MoveCount(); }
    bool HasStake() const override { return GetScript().Lines().size() > 1; }
    std::optional<Result> Earned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;

private:
    struct Entry
    {
        Moment moment;  ///< As the script plays, which is kept so that a move need not play it all again.
        Script script;
        std::int64_t startedAt = 0;  ///< The tick of the last restart.
    };

    void OnSteer(Direction direction, int /*player*/) override { Make(static_cast<Move>(direction)); }
    void OnAction(const Action& action) override;
    void OnTick() override {}
    void Describe(Json& state) const override;

    void Make(Move move);
    bool Edit(const Action& action);
    void Enter(Entry entry);
    void Restart();
    void Shift(std::vector<Entry>& from, std::vector<Entry>& to);
    void NoteChange();

    std::shared_ptr<const Room> m_room;
    std::vector<Entry> m_history;
    std::vector<Entry> m_undone;
    Moment m_before;
    std::int64_t m_changedAt = 0;
    std::optional<Refusal> m_refusal;
};

Command CommandFor(Move move);

/// For a move that is not possible now: the fewest waits after which it is.
std::optional<int> WaitsBefore(const Room& room, const Moment& now, Move move);

/// The first step of the shortest walk to the cell, which pushes nothing. It keeps off cracked floor and away
/// from shut doors if it can.
std::optional<Direction> FirstStepTo(const EchoGame& game, Cell target);
}

// A game of Tron: a match of rounds, which by default is a single round for two.
#pragma once

#include "games/core/game.h"
#include "games/tron/round.h"
#include "games/tron/tron_options.h"

namespace tron
{
inline constexpr EventType kCrashed{"crashed", Tone::Harm};
inline constexpr EventType kBoosted{"boosted"};

inline constexpr Verb<> kBoost{"boost"};

/// The tuning number that, at 1, lets riders steer as in the 2010 AI Challenge: any way, even backward. There
/// is no boost then, and a round goes on to the last crash.
inline constexpr const char* kFreeTurns = "free_turns";

struct Outcome
{
    std::optional<std::size_t> winner;  ///< None for a draw.
    Milliseconds time{};
};

/// Each round is one of the game's levels.
class TronGame : public CloneableGame<TronGame>
{
public:
    explicit TronGame(Setup setup);

    const Round& GetRound() const { return m_round; }
    const Grid<char>& Board() const { return m_round.Board(); }
    const std::vector<Rider>& Riders() const { return m_round.Riders(); }
    Pilot PilotOf(std::size_t rider) const { return m_pilots.at(rider); }
    bool IsClassic() const { return IsClassicIn(GetSetup().options); }
    /// Neither the classic rules, nor a tournament's.
    bool IsArcade() const { return !IsClassic() && !m_hasFreeTurns; }
    bool IsMatch() const { return RoundsToWin(GetSetup().options) > 1; }
    /// Of the rounds that have ended, in order.
    const std::vector<Outcome>& Outcomes() const { return m_outcomes; }
    int WinsOf(std::size_t rider) const;
    /// In this round. False if no person rides at all.
    bool HaveAllHumansCrashed() const;
    /// Of the whole game, from 1; 0 for a draw, or while it goes on.
    int Winner() const;

    /// Of several people, the one with the arrow keys sits by the mouse.
    int PlayerAtTheMouse() const;

    int Players() const override { return static_cast<int>(m_pilots.size()); }
    bool IsHuman(int player) const override;
    /// The status and the score are rider one's: the rounds won.
    std::int64_t Score() const override { return WinsOf(0); }
    bool HasStake() const override { return !RoundsWonByHumans().empty(); }
    bool IsVictory() const override;
    /// Each round that a person has won is a result, and this is the last of them.
    std::optional<Result> Earned() const override;
    std::vector<Result> AlsoEarned() const override;
    std::optional<Steer> SteerToward(Cell target) const override;
    bool CanGo(const Steer& steer) const override;

private:
    void OnSteer(Direction direction, int player) override;
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;
    ScoreTable DefaultTable() const override;
    Round NewRound() const;
    Level NextArena(Seed seed) const;
    void EndRound();
    std::vector<Result> RoundsWonByHumans() const;

    int m_mostStaleMoves;
    bool m_hasFreeTurns;
    Round m_round;
    std::vector<Pilot> m_pilots;
    std::vector<Outcome> m_outcomes;
};

}

// Response as it is played today: a race to stamp the virus out, or to cure it, before too many have been
// ill.
#pragma once

#include "games/cure/race/agenda.h"
#include "games/cure/race/neglect.h"
#include "games/cure/race/research.h"

#include <set>

namespace cure
{
inline constexpr Verb<int> kLab{"lab", Phrase("the index of a team")};
inline constexpr Verb<int> kAnswer{"answer", Phrase("0 or 1")};

inline constexpr EventType kAsked{"asked"};
inline constexpr EventType kCureFound{"cure found", Tone::Gain};
inline constexpr EventType kAbandoned{"abandoned", Tone::Harm};

class RaceGame : public CloneableGame<RaceGame, ResponseGame>
{
public:
    explicit RaceGame(const Setup& setup);

    const Research& GetResearch() const { return m_research; }
    const Agenda& GetAgenda() const { return m_agenda; }
    const Neglect& GetNeglect() const { return m_neglect; }

    /// How many people may fall ill before the game is lost.
    std::int64_t Limit() const { return Percent(Totals().Total(), 100 - GetDifficulty().mark); }
    bool CanAnswer(std::size_t answer) const;

    Help HelpOf(int teams, bool isLocked, int daysAhead) const override;
    std::int64_t Points() const override { return ResponseGame::Points() + m_windfall; }
    std::int64_t Score() const override;

private:
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;
    bool GoesOn() const override { return IsVirusLeft() && NeverIll() >= Mark(); }

    void SendToLab(std::size_t team);
    void SendToField(const Action& action, std::size_t team);
    void Decide(std::size_t answer);
    void Pay(const Term& term);
    void FollowAgenda();
    void Abandon(std::size_t country);

    Research m_research;
    Agenda m_agenda;
    Neglect m_neglect;
    std::set<std::size_t>
        m_lent;  ///< The teams that have left a laboratory for an outbreak, and go back after it.
    bool m_isCureKnown = false;
    std::int64_t m_windfall = 0;  ///< The points that answers have brought, less those that they have cost.
};

/// Null for a game in Classic, and for Response under the first version of the rules.
inline const RaceGame* RaceOf(const Game& game)
{
    return dynamic_cast<const RaceGame*>(&game);
}
}

// Cure's Response mode: outbreaks all over the map, and teams and orders to meet them with.
#pragma once

#include "games/cure/response/chronicle.h"
#include "games/cure/response/flare_ups.h"
#include "games/cure/response/orders.h"
#include "games/cure/response/teams.h"

namespace cure
{
inline constexpr Verb<int, int> kSend{"send", Phrase("the index of a team and of a country")};
inline constexpr Verb<int> kLock{"lock", Phrase("the index of a country")};
inline constexpr Verb<int> kUnlock{"unlock", Phrase("the index of a country")};
inline constexpr Verb<int> kClose{"close", Phrase("the index of a country")};
inline constexpr Verb<int> kOpen{"open", Phrase("the index of a country")};

inline constexpr EventType kTeamSent{"team sent"};
inline constexpr EventType kOrdered{"ordered"};
inline constexpr EventType kBrokeOut{"broke out"};
inline constexpr EventType kStampedOut{"stamped out", Tone::Gain};

Action SendAction(std::size_t team, std::size_t country);

/// Gives the order, or lifts it.
Action OrderAction(Order order, std::size_t country, bool stands);

class ResponseGame : public CloneableGame<ResponseGame, CureGame>
{
public:
    explicit ResponseGame(const Setup& setup) : ResponseGame(setup, ResponseNumbersOf(setup)) {}

    Virus GetVirus() const { return m_virus; }
    const Teams& GetTeams() const { return m_teams; }
    const Orders& GetOrders() const { return m_orders; }
    const FlareUps& GetFlareUps() const { return m_flareUps; }

    /// Empty until the game is over, as it tells of what was unseen.
    Story GetStory() const { return IsOver() ? m_chronicle.GetStory() : Story(); }

    /// Whether the team is in no laboratory, and has no outbreak to work on or to make for.
    bool IsFree(std::size_t team) const;

    /// Unless an order closes them tighter, there is nothing to do for borders that a country has closed
    /// itself.
    bool CanOrder(Order order, std::size_t country) const;

    bool AreFlareUpsToCome() const override { return m_flareUps.AreToCome(Day()); }
    virtual Help HelpOf(int teams, bool isLocked, int daysAhead) const;
    Help HelpIn(std::size_t country, int daysAhead) const override;
    bool IsClosed(std::size_t country, Way way) const override;
    std::int64_t Points() const override { return CureGame::Points() - m_forgone / 1000; }

    /// The carriers who leave the country in a day, in thousandths, with its borders closed by order or not.
    std::int64_t Exports(std::size_t country, bool isClosed) const;

protected:
    ResponseGame(const Setup& setup, ResponseNumbers numbers);

    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;

    /// Throws InputError if there is no such team.
    std::size_t CheckedTeam(int index) const;
    /// Tells the teams and the orders of the effects as they now are.
    void Equip();
    Teams& EditTeams() { return m_teams; }
    Orders& EditOrders() { return m_orders; }
    FlareUps& EditFlareUps() { return m_flareUps; }
    bool IsVirusLeft() const override { return HasCases() || AreFlareUpsToCome(); }

private:
    /// The truth about a country's outbreak, as it stood at the end of yesterday.
    struct Watch
    {
        std::int64_t infected = 0;
        std::int64_t cases = 0;
        bool isHidden = false;
    };

    /// On its way to a country that had no cases.
    struct Carrier
    {
        Voyage voyage;
        int passing = 0;  ///< That country's, when it set out.
    };

    ScoreTable DefaultTable() const override;
    void Spread(const std::vector<Trip>& trips) override;
    std::int64_t Openness(std::size_t country, Way way) const override;
    bool IsHidden(std::size_t country) const override
    {
        return m_watches[country].isHidden && Day() < GetDifficulty().lastDay;
    }

    void TuneResponse(ResponseNumbers& numbers);
    std::int64_t OpennessIf(bool isClosed, std::size_t country, Way way) const;
    void Send(std::size_t team, std::size_t country);
    void SetOrder(Order order, std::size_t country, bool stands);

    bool HasCases() const;
    void EndFadingOutbreak(std::size_t country);
    void Depart(const Trip& trip);
    void Land(const Carrier& carrier);
    void FlareUp();

    /// Starts an outbreak, or feeds the one that there is. Without a trip, it is a flare-up.
    void Infect(std::size_t country, std::int64_t units, const std::optional<Trip>& trip);
    void KeepWatch(std::size_t country);

    Virus m_virus;
    Teams m_teams;
    Orders m_orders;
    FlareUps m_flareUps;
    Chronicle m_chronicle;
    int m_hiddenUntil = 0;
    std::vector<Watch> m_watches;
    std::vector<Carrier> m_carriers;
    std::int64_t m_forgone = 0;  ///< The income that orders have cost, in thousandths of a point.
};

void DescribeResponse(const ResponseGame& game, Json& state);
}

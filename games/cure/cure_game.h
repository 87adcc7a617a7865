// The rules of Cure: spend points on upgrades, so that as few as possible ever fall ill.
#pragma once

#include "games/core/game.h"
#include "games/cure/criteria.h"
#include "games/cure/difficulty.h"

namespace cure
{
/// Buys the upgrade with that id, if it is available.
inline constexpr Verb<std::string> kBuy{"buy", "the id of what to buy"};

inline constexpr EventType kBought{"bought", Tone::Gain};
inline constexpr EventType kMutated{"mutated", Tone::Harm};
inline constexpr EventType kCountryReached{"country reached"};
inline constexpr EventType kBorderClosed{"border closed"};

struct Border
{
    Criterion criterion;
    bool isClosed = false;
};

struct CountryState
{
    Epidemic epidemic;
    std::optional<int> firstCaseDay;
    ByWay<Border> borders;
};

struct News
{
    enum class Kind : std::uint8_t
    {
        Outbreak,
        Reached,
        Closed,
        Mutation,
        Bought
    };

    int day = 0;
    Kind kind = Kind::Outbreak;
    std::size_t subject = 0;  ///< A country, or an upgrade.
    Way way = Way::Airline;
};

/// A tick is a day.
class CureGame : public CloneableGame<CureGame>
{
public:
    /// The points for the whole world: a prevented person is worth three healed ones.
    static constexpr std::int64_t kPointsIfAllHealed = 10'000;
    static constexpr std::int64_t kPreventedWorth = 3;

    explicit CureGame(Setup setup);

    const World& GetWorld() const { return *m_world; }
    const Traffic& GetTraffic() const { return *m_traffic; }
    const Difficulty& GetDifficulty() const { return m_difficulty; }
    const std::vector<CountryState>& Countries() const { return m_countries; }
    int Day() const { return static_cast<int>(Ticks()); }

    /// The world's people on each day, from day 0 to today.
    const std::vector<People>& History() const { return m_history; }
    const People& Totals() const { return m_history.back(); }

    /// The hundredths of a percent who have never been ill.
    std::int64_t NeverIll() const;

    const std::vector<News>& GetNews() const { return m_news; }

    /// Today's trips that carried the virus. Those that took it to a new country come first.
    const std::vector<Trip>& Trips() const { return m_trips; }

    /// Where a country's criterion stands now, to compare with its threshold.
    std::int64_t Reading(std::size_t country, Alarm alarm) const;
    const Effects& GetEffects() const { return m_effects; }

    const std::vector<Upgrade>& Upgrades() const { return m_upgrades; }
    bool Owns(std::string_view id) const;
    bool IsUnlocked(const Upgrade& upgrade) const { return upgrade.needs.empty() || Owns(upgrade.needs); }
    bool CanBuy(const Upgrade& upgrade) const
    {
        return !IsOver() && !Owns(upgrade.id) && IsUnlocked(upgrade) && upgrade.cost <= Points();
    }

    /// What is left to spend.
    std::int64_t Points() const { return m_difficulty.startingPoints + Score() - m_spent; }

    /// All the points that people have earned.
    std::int64_t Score() const override;
    std::optional<Result> Earned() const override;

private:
    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;
    ScoreTable DefaultTable() const override;

    void TuneNumbers();
    void StartOutbreak();
    Rates RatesIn(std::size_t country) const;
    void Travel();
    void CloseBorders();
    People Count() const;

    std::shared_ptr<const World> m_world;
    std::shared_ptr<const Traffic> m_traffic;
    Difficulty m_difficulty;
    std::vector<Upgrade> m_upgrades;
    Random m_random;
    std::int64_t m_contact = 0;
    std::vector<CountryState> m_countries;
    std::int64_t m_countriesReached = 0;
    std::vector<std::string_view> m_owned;
    Effects m_effects;
    std::int64_t m_spent = 0;
    std::vector<People> m_history;
    std::vector<News> m_news;
    std::vector<Trip> m_trips;
};
}

// What both modes of Cure share: an epidemic in each country, travel between them, and upgrades bought with
// points.
#pragma once

#include "games/core/game.h"
#include "games/cure/model/criteria.h"
#include "games/cure/model/news.h"
#include "games/cure/model/shop.h"

namespace cure
{
/// Buys the upgrade with that id, if it is available.
inline constexpr Verb<std::string> kBuy{"buy", Phrase("the id of what to buy")};

inline constexpr EventType kBought{"bought", Tone::Gain};
inline constexpr EventType kMutated{"mutated", Tone::Harm};
inline constexpr EventType kCountryReached{"country reached"};

/// A mode's default numbers. A game plays by its own copy, which its replay records.
struct Balance
{
    Difficulty difficulty;
    std::vector<Upgrade> upgrades;
    int dayMs = 0;
    bool scalesToMap = false;
    /// For numbers that do not scale: changes them to suit the map.
    void (*fit)(Difficulty&, const World&) = nullptr;
};

struct Border
{
    Criterion criterion;
    bool isClosed = false;  ///< By the country itself.
};

/// What the player can see of a country.
struct CountryState
{
    People people;
    std::optional<int> firstCaseDay;
    ByWay<Border> borders;
    bool isAwaited = false;  ///< Its first cases are counted, but their vehicle has yet to arrive.

    bool HasOutbreak() const { return people.infected > 0 && !isAwaited; }

    /// Without the cases that have yet to arrive.
    People Reported() const
    {
        return isAwaited ? People{people.susceptible + people.Cases(), 0, 0, people.prevented} : people;
    }
};

/// What holds the virus back in a country on one day.
struct Help
{
    std::int64_t contacts = 1000;  ///< The thousandths that are left.
    std::int64_t healed = 0;       ///< People, on top of those who recover.
    std::int64_t cured = 0;        ///< And these thousandths of the ill.
};

/// A tick is a day. All that is public is what a player can see, so a bot sees no more.
class CureGame : public Game
{
public:
    /// The points for the whole world: a prevented person is worth three healed ones.
    static constexpr std::int64_t kPointsIfAllHealed = 10'000;
    static constexpr std::int64_t kPreventedWorth = 3;

    /// In millionths of a country's people. Tracing works below the first; hospitals are full at the second.
    static constexpr std::int64_t kEarlyShare = 1000;
    static constexpr std::int64_t kCrowdedShare = 20'000;

    const World& GetWorld() const { return *m_world; }
    const Scale& GetScale() const { return m_scale; }
    const Traffic& GetTraffic() const { return *m_traffic; }
    const Difficulty& GetDifficulty() const { return m_difficulty; }
    const std::vector<CountryState>& Countries() const { return m_countries; }
    int Day() const { return static_cast<int>(Ticks()); }

    /// The countries that have an outbreak, the largest outbreak first.
    std::vector<std::size_t> Outbreaks() const;
    /// The same, by what can still be saved: the young outbreaks first, and then by the people at risk.
    std::vector<std::size_t> Threats() const;

    /// How many of the player's commands have had an effect.
    int Decisions() const { return m_decisions; }

    /// The world's people on each day, from day 0 to today.
    const std::vector<People>& History() const { return m_history; }
    const People& Totals() const { return m_history.back(); }

    /// In hundredths of a percent: those who have never been ill, and how many a win needs.
    std::int64_t NeverIll() const;
    std::int64_t Mark() const { return std::int64_t{100} * m_difficulty.mark; }

    const std::vector<News>& GetNews() const { return m_news; }

    /// The carriers in view: all that make for a country without the virus, and a few of the rest.
    const std::vector<Voyage>& Voyages() const { return m_voyages; }

    bool IsCarrierBoundFor(std::size_t country) const;

    /// Where a country's criterion stands now, to compare with its threshold.
    std::int64_t Reading(std::size_t country, Alarm alarm) const;

    /// Whether outbreaks will come that nobody has carried anywhere.
    virtual bool AreFlareUpsToCome() const { return false; }

    /// For whatever reason.
    virtual bool IsClosed(std::size_t country, Way way) const
    {
        return m_countries[country].borders[way].isClosed;
    }

    /// The thousandths of infected travellers who get over a country's border.
    int Passing(std::size_t country, Way way) const;

    /// How many of a country's infected count for travel, in units.
    std::int64_t Travelling(std::int64_t infected) const;

    /// Before any Help, when that many in a million are infected.
    Rates RatesIn(std::size_t country, std::int64_t infectedShare) const;

    /// If no further order is given.
    virtual Help HelpIn(std::size_t country, int daysAhead) const = 0;

    const Shop& GetShop() const { return m_shop; }
    const Effects& GetEffects() const { return m_shop.GetEffects(); }
    bool CanBuy(const Upgrade& upgrade) const
    {
        return !IsOver() && m_shop.Offers(upgrade) && upgrade.cost <= Points();
    }

    /// What is left to spend.
    virtual std::int64_t Points() const { return m_difficulty.startingPoints + Earnings() - m_shop.Spent(); }

    /// All the points that people have earned.
    std::int64_t Earnings() const;
    std::int64_t Score() const override { return Earnings(); }
    std::optional<Result> Earned() const override;

protected:
    /// The mode goes on to infect its first countries, and then calls Begin.
    CureGame(Setup setup, Balance balance);
    void Begin() { m_history = {Count()}; }

    void OnAction(const Action& action) override;
    void OnTick() override;
    void Describe(Json& state) const override;

    /// Takes the day's trips to their ends, once the virus has spread within each country.
    virtual void Spread(const std::vector<Trip>& trips) = 0;
    virtual bool IsVirusLeft() const = 0;
    virtual bool GoesOn() const;

    /// The thousandths of travellers for whom a country's border is open.
    virtual std::int64_t Openness(std::size_t country, Way way) const;
    /// What is left of those thousandths after screening.
    std::int64_t Screened(std::int64_t openness, Way way) const;
    /// The thousandths for whom a closed border is open.
    std::int64_t Leak() const
    {
        return Percent(m_difficulty.leak, 100 - GetEffects()[Effect::TighterClosures]);
    }

    /// Whether a country's new cases are kept from view.
    virtual bool IsHidden(std::size_t /*country*/) const { return false; }

    const std::shared_ptr<const World>& SharedWorld() const { return m_world; }
    Random& GetRandom() { return m_random; }
    const People& TruePeople(std::size_t country) const { return m_epidemics[country].GetPeople(); }
    Epidemic& EpidemicIn(std::size_t country) { return m_epidemics[country]; }
    void SetAwaited(std::size_t country, bool isAwaited) { m_countries[country].isAwaited = isAwaited; }

    /// Counts the country as reached from today, unless it was before.
    void MarkReached(std::size_t country);
    void Grant(Effect effect, int amount) { m_shop.Grant(effect, amount); }
    /// The virus spreads that much faster from now on.
    void Mutate(int percent);
    void CountDecision() { ++m_decisions; }
    void Show(const Voyage& voyage);
    void Announce(News::Kind kind, std::size_t subject = 0, Way way = Way::Airline);
    void ReportIn(std::size_t country, const EventType& what);

private:
    void TuneNumbers(std::vector<Upgrade>& upgrades);
    void PassDayIn(std::size_t country);
    std::vector<Trip> DrawTrips();
    void CloseBorders();

    /// Brings each country's figures up to date, and adds them up.
    People Count();

    std::shared_ptr<const World> m_world;
    Scale m_scale;
    std::shared_ptr<const Traffic> m_traffic;
    Difficulty m_difficulty;
    Shop m_shop;
    Random m_random;
    std::int64_t m_contact = 0;
    std::vector<Epidemic> m_epidemics;
    std::vector<CountryState> m_countries;
    std::int64_t m_countriesReached = 0;
    int m_decisions = 0;
    std::vector<People> m_history;
    std::vector<News> m_news;
    std::vector<Voyage> m_voyages;
};
}

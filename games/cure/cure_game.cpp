#include "games/cure/cure_game.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"
#include "games/cure/ranking.h"

namespace cure
{
namespace
{
std::int64_t Percent(std::int64_t value, std::int64_t percent)
{
    return value * std::max<std::int64_t>(percent, 0) / 100;
}

Effect ScreeningOf(Way way)
{
    if (IsOverLand(way))
        return Effect::LandScreening;
    return way == Way::Airline ? Effect::AirScreening : Effect::CargoScreening;
}
}

CureGame::CureGame(Setup setup)
    : CloneableGame(std::move(setup), 1200), m_world(std::make_shared<World>(WorldOf(CurrentLevel()))),
      m_difficulty(DefaultDifficulty(DifficultyOption().IndexIn(GetSetup().options))),
      m_upgrades(DefaultUpgrades().begin(), DefaultUpgrades().end()), m_random(GetSetup().seed)
{
    TuneNumbers();
    m_traffic = std::make_shared<Traffic>(*m_world, m_difficulty.travel);
    m_contact = Percent(m_difficulty.contact * 10,
                        1000 + m_random.Between(-10 * m_difficulty.variation, 10 * m_difficulty.variation)) /
                100;
    for (std::size_t country = 0; country < m_world->countries.size(); ++country)
    {
        CountryState& state =
            m_countries.emplace_back(CountryState{Epidemic(m_world->countries[country].population)});
        for (Border& border : state.borders)
            border.criterion = DrawCriterion(*m_world, country, m_random);
    }
    StartOutbreak();
    m_history = {Count()};
}

void CureGame::TuneNumbers()
{
    const auto tune = [&](const std::string& key, int& number, int highest) {
        number = Tune(key, number, 0, highest);
    };
    tune("contact", m_difficulty.contact, 1'000'000);
    tune("variation", m_difficulty.variation, 50);
    tune("recovery", m_difficulty.recovery, 1'000'000);
    tune("protection", m_difficulty.protection, 100'000);
    tune("strain", m_difficulty.strain, 100);
    tune("mutation_days", m_difficulty.mutationDays, 10'000);
    tune("mutation_percent", m_difficulty.mutationPercent, 100);
    tune("leak", m_difficulty.leak, 1000);
    tune("first_cases", m_difficulty.firstCases, 1'000'000);
    tune("starting_points", m_difficulty.startingPoints, 1'000'000);
    tune("last_day", m_difficulty.lastDay, 5000);
    tune("mark", m_difficulty.mark, 100);
    tune("weight", m_difficulty.weight, 10'000);
    for (const Way way : kWays)
        tune("travel." + Lowercase(WayTitle(way)), m_difficulty.travel[way], 100'000);
    for (Upgrade& upgrade : m_upgrades)
    {
        tune("cost." + std::string(upgrade.id), upgrade.cost, 1'000'000);
        tune("amount." + std::string(upgrade.id), upgrade.amount, 100'000);
    }
}

/// It starts in a country of at least a quarter of the average size, so that it has room to take hold.
void CureGame::StartOutbreak()
{
    const std::int64_t smallest = m_world->Population() / std::ssize(m_countries) / 4;
    std::vector<std::size_t> candidates;
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        if (m_world->countries[country].population >= smallest)
            candidates.push_back(country);
    const std::size_t origin = m_random.Pick(candidates);
    m_countries[origin].epidemic.Infect(
        std::min<std::int64_t>(m_difficulty.firstCases, 1 + m_world->countries[origin].population / 1000));
    m_countries[origin].firstCaseDay = 0;
    m_countriesReached = 1;
    m_news.push_back({0, News::Kind::Outbreak, origin});
}

bool CureGame::Owns(std::string_view id) const
{
    return std::ranges::count(m_owned, id) > 0;
}

void CureGame::OnAction(const Action& action)
{
    const auto buy = kBuy.Match(action);
    const auto upgrade =
        buy ? std::ranges::find(m_upgrades, std::get<std::string>(*buy), &Upgrade::id) : m_upgrades.end();
    if (upgrade == m_upgrades.end())
        return Game::OnAction(action);
    if (!CanBuy(*upgrade))
        return;
    m_spent += upgrade->cost;
    m_owned.push_back(upgrade->id);
    m_effects[upgrade->effect] += upgrade->amount;
    m_news.push_back({Day(), News::Kind::Bought, static_cast<std::size_t>(upgrade - m_upgrades.begin())});
    Report({kBought});
}

void CureGame::OnTick()
{
    if (m_difficulty.mutationDays > 0 && Day() % m_difficulty.mutationDays == 0)
    {
        m_contact = std::min(Percent(m_contact, 100 + m_difficulty.mutationPercent), kMillion);
        m_news.push_back({Day(), News::Kind::Mutation});
        Report({kMutated});
    }
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        m_countries[country].epidemic.PassDay(RatesIn(country));
    Travel();
    m_history.push_back(Count());
    CloseBorders();

    if (Totals().susceptible > 0 && Totals().infected > 0 && Day() < m_difficulty.lastDay)
        return;
    for (CountryState& country : m_countries)
        country.epidemic.ProtectAllLeft();
    m_history.back() = Count();
    End(NeverIll() >= std::int64_t{100} * m_difficulty.mark ? Status::Won : Status::Lost);
}

Rates CureGame::RatesIn(std::size_t country) const
{
    const People& people = m_countries[country].epidemic.GetPeople();
    const std::int64_t infectedShare = people.infected * kMillion / people.Total();

    const std::int64_t strain =
        Percent(m_difficulty.strain * std::min<std::int64_t>(infectedShare, 20'000) / 20'000,
                100 - m_effects[Effect::StrainRelief]);
    const int faster =
        m_effects[Effect::Recovery] + (infectedShare < 1000 ? m_effects[Effect::EarlyRecovery] : 0);

    // The richest countries protect people half as fast again as the average, and the poorest a quarter more
    // slowly.
    const std::int64_t gap = 75 - std::min(m_world->countries[country].wealth * 2, 75);
    const std::int64_t reach = 150 - Percent(gap, 100 - m_effects[Effect::PoorProtection]);
    return {std::min(Percent(m_contact, 100 - m_effects[Effect::FewerContacts]), kMillion),
            std::min(Percent(Percent(m_difficulty.recovery, 100 + faster), 100 - strain), kMillion),
            std::min(Percent(m_difficulty.protection + m_effects[Effect::Protection], reach), kMillion)};
}

void CureGame::Travel()
{
    std::vector<std::int64_t> infected;
    std::vector<ByWay<int>> passing;
    for (const CountryState& country : m_countries)
    {
        infected.push_back(country.epidemic.GetPeople().infected);
        ByWay<int>& shares = passing.emplace_back();
        for (const Way way : kWays)
        {
            const std::int64_t open =
                country.borders[way].isClosed
                    ? Percent(m_difficulty.leak, 100 - m_effects[Effect::TighterClosures])
                    : 1000;
            shares[way] = static_cast<int>(Percent(open, 100 - m_effects[ScreeningOf(way)]));
        }
    }

    m_trips = m_traffic->Carry(infected, passing, m_random);
    std::size_t firsts = 0;
    for (Trip& trip : m_trips)
    {
        CountryState& target = m_countries[trip.to];
        if (target.epidemic.Infect(trip.carriers) == 0 || target.firstCaseDay)
            continue;
        target.firstCaseDay = Day();
        ++m_countriesReached;
        m_news.push_back({Day(), News::Kind::Reached, trip.to, trip.way});
        Report({kCountryReached, m_world->countries[trip.to].FineCentre()});
        std::swap(trip, m_trips[firsts++]);
    }
}

std::int64_t CureGame::Reading(std::size_t country, Alarm alarm) const
{
    const auto casesIn = [&](std::size_t place) { return m_countries[place].epidemic.GetPeople().Cases(); };
    switch (alarm)
    {
    case Alarm::CasesAtHome: return casesIn(country);
    case Alarm::DaysSinceFirstCase: return Day() - m_countries[country].firstCaseDay.value_or(Day());
    case Alarm::CasesWorldwide: return Totals().Cases();
    case Alarm::CountriesReached: return m_countriesReached;
    case Alarm::CasesNextDoor: break;
    }
    std::int64_t cases = 0;
    for (const std::size_t neighbour : m_world->countries[country].neighbours)
        cases += casesIn(neighbour);
    return cases;
}

void CureGame::CloseBorders()
{
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        for (const Way way : kWays)
        {
            auto& [criterion, isClosed] = m_countries[country].borders[way];
            if (isClosed || !m_traffic->Serves(country, way) ||
                Reading(country, criterion.alarm) < criterion.Threshold(m_effects))
                continue;
            isClosed = true;
            m_news.push_back({Day(), News::Kind::Closed, country, way});
            Report({kBorderClosed, m_world->countries[country].FineCentre()});
        }
}

People CureGame::Count() const
{
    People total;
    for (const CountryState& country : m_countries)
        total += country.epidemic.GetPeople();
    return total;
}

std::int64_t CureGame::NeverIll() const
{
    return (Totals().susceptible + Totals().prevented) * 10'000 / Totals().Total();
}

std::int64_t CureGame::Score() const
{
    return (kPreventedWorth * Totals().prevented + Totals().healed) * kPointsIfAllHealed / Totals().Total();
}

std::optional<Result> CureGame::Earned() const
{
    if (!IsOver())
        return std::nullopt;
    const std::int64_t rating = Rating(Score(), Day(), m_difficulty.weight);
    const auto difficulty = static_cast<std::int64_t>(DifficultyOption().IndexIn(GetSetup().options));
    const Outcome outcome{difficulty, GetStatus() == Status::Won, NeverIll()};
    return Result{Table(),
                  {Score(), Elapsed().count(), {rating, Day(), outcome.Packed()}},
                  {outcome.isWon ? 0 : 1, -rating}};
}

ScoreTable CureGame::DefaultTable() const
{
    return GetSetup().origin == Origin::Own ? Game::DefaultTable() : RankingTable();
}

void CureGame::Describe(Json& state) const
{
    state["susceptible"] = Totals().susceptible;
    state["infected"] = Totals().infected;
    state["healed"] = Totals().healed;
    state["prevented"] = Totals().prevented;
    state["points"] = Points();
    for (const Upgrade& upgrade : m_upgrades)
        state["upgrades"].push_back({{"id", upgrade.id},
                                     {"cost", upgrade.cost},
                                     {"owned", Owns(upgrade.id)},
                                     {"available", CanBuy(upgrade)},
                                     {"unlocked", IsUnlocked(upgrade)}});
    state["countries_reached"] = m_countriesReached;
    state["mark"] = m_difficulty.mark;
}
}

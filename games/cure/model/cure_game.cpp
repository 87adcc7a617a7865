#include "games/cure/model/cure_game.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"
#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
/// Of the carriers that make for a country which has the virus already, so many are in view at once.
constexpr std::size_t kVoyagesInView = 16;

Effect ScreeningOf(Way way)
{
    if (IsOverLand(way))
        return Effect::LandScreening;
    return way == Way::Airline ? Effect::AirScreening : Effect::CargoScreening;
}
}

CureGame::CureGame(Setup setup, Balance balance)
    : Game(std::move(setup), balance.dayMs), m_world(std::make_shared<World>(WorldOf(CurrentLevel()))),
      m_scale(balance.scalesToMap ? Scale(*m_world) : Scale()), m_difficulty(balance.difficulty),
      m_random(GetSetup().seed)
{
    if (balance.fit != nullptr)
        balance.fit(m_difficulty, *m_world);
    TuneNumbers(balance.upgrades);
    m_shop = Shop(std::move(balance.upgrades), m_difficulty, *m_world);
    m_traffic = std::make_shared<Traffic>(*m_world, m_difficulty.travel, m_scale);
    m_contact = Percent(std::int64_t{m_difficulty.contact} * 10,
                        1000 + m_random.Between(-10 * m_difficulty.variation, 10 * m_difficulty.variation)) /
                100;
    for (std::size_t country = 0; country < m_world->countries.size(); ++country)
    {
        m_epidemics.emplace_back(m_world->countries[country].population);
        for (Border& border : m_countries.emplace_back().borders)
            border.criterion = DrawCriterion(*m_world, country, m_random);
    }
}

void CureGame::TuneNumbers(std::vector<Upgrade>& upgrades)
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
    tune("cases_per_carrier", m_difficulty.casesPerCarrier, 1000);
    tune("most_travelling", m_difficulty.mostTravelling, 1'000'000);
    tune("starting_points", m_difficulty.startingPoints, 1'000'000);
    tune("last_day", m_difficulty.lastDay, 5000);
    tune("mark", m_difficulty.mark, 100);
    tune("weight", m_difficulty.weight, 10'000);
    for (const Way way : kWays)
        tune("travel." + Lowercase(WayTitle(way).English()), m_difficulty.travel[way], 100'000);
    for (Upgrade& upgrade : upgrades)
    {
        tune("cost." + std::string(upgrade.id), upgrade.cost, 1'000'000);
        tune("amount." + std::string(upgrade.id), upgrade.amount, 100'000);
    }
}

void CureGame::OnAction(const Action& action)
{
    const auto buy = kBuy.Match(action);
    const Upgrade* upgrade = buy ? m_shop.Find(std::get<std::string>(*buy)) : nullptr;
    if (upgrade == nullptr)
        return Game::OnAction(action);
    if (!CanBuy(*upgrade))
        return;
    m_shop.Buy(*upgrade);
    CountDecision();
    Announce(News::Kind::Bought, static_cast<std::size_t>(upgrade - m_shop.Upgrades().data()));
    Report({kBought});
}

void CureGame::OnTick()
{
    if (m_difficulty.MutatesOn(Day()))
    {
        Mutate(m_difficulty.mutationPercent);
        Announce(News::Kind::Mutation);
        Report({kMutated});
    }
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        PassDayIn(country);
    Spread(DrawTrips());
    std::erase_if(m_voyages, [&](const Voyage& voyage) { return voyage.arrives <= Day(); });
    m_history.push_back(Count());
    CloseBorders();

    if (GoesOn())
        return;
    for (std::size_t country = 0; country < m_countries.size(); ++country)
    {
        m_epidemics[country].ProtectAllLeft();
        m_countries[country].people = TruePeople(country);
        m_countries[country].isAwaited = false;
    }
    m_voyages.clear();
    m_history.back() = Count();
    End(NeverIll() >= Mark() ? Status::Won : Status::Lost);
}

bool CureGame::GoesOn() const
{
    return Totals().susceptible > 0 && IsVirusLeft() && Day() < m_difficulty.lastDay;
}

void CureGame::Mutate(int percent)
{
    m_contact = std::min(Percent(m_contact, 100 + percent), kMillion);
}

void CureGame::PassDayIn(std::size_t country)
{
    const People& people = TruePeople(country);
    const Help help = HelpIn(country, 0);
    Rates rates = RatesIn(country, people.infected * kMillion / people.Total());
    rates.contact = std::min(rates.contact * help.contacts / 1000, kMillion);
    m_epidemics[country].PassDay(rates);
    m_epidemics[country].Heal(help.healed + people.infected * help.cured / 1000);
}

Rates CureGame::RatesIn(std::size_t country, std::int64_t infectedShare) const
{
    const Effects& effects = GetEffects();
    const std::int64_t strain =
        Percent(m_difficulty.strain * std::min(infectedShare, kCrowdedShare) / kCrowdedShare,
                100 - effects[Effect::StrainRelief]);
    const int faster =
        effects[Effect::Recovery] + (infectedShare < kEarlyShare ? effects[Effect::EarlyRecovery] : 0);
    const std::int64_t reach =
        150 - Percent(ProtectionGap(m_world->countries[country]), 100 - effects[Effect::PoorProtection]);
    return {m_contact,
            std::min(Percent(Percent(m_difficulty.recovery, 100 + faster), 100 - strain), kMillion),
            std::min(Percent(m_difficulty.protection + effects[Effect::Protection], reach), kMillion)};
}

std::int64_t CureGame::Openness(std::size_t country, Way way) const
{
    return m_countries[country].borders[way].isClosed ? Leak() : 1000;
}

int CureGame::Passing(std::size_t country, Way way) const
{
    return static_cast<int>(Screened(Openness(country, way), way));
}

std::int64_t CureGame::Screened(std::int64_t openness, Way way) const
{
    return Percent(openness, 100 - GetEffects()[ScreeningOf(way)]);
}

std::int64_t CureGame::Travelling(std::int64_t infected) const
{
    return Percent(m_difficulty.Travelling(m_scale.InUnits(infected)),
                   100 + GetEffects()[Effect::MoreTravel]);
}

std::vector<Trip> CureGame::DrawTrips()
{
    std::vector<std::int64_t> infected(m_countries.size());
    std::vector<ByWay<int>> passing(m_countries.size());
    for (std::size_t country = 0; country < m_countries.size(); ++country)
    {
        infected[country] = Travelling(TruePeople(country).infected);
        for (const Way way : kWays)
            passing[country][way] = Passing(country, way);
    }
    return m_traffic->Carry(infected, passing, m_random);
}

void CureGame::MarkReached(std::size_t country)
{
    if (m_countries[country].firstCaseDay)
        return;
    m_countries[country].firstCaseDay = Day();
    ++m_countriesReached;
}

void CureGame::Show(const Voyage& voyage)
{
    if (voyage.isFirst || m_voyages.size() < kVoyagesInView)
        m_voyages.push_back(voyage);
}

void CureGame::Announce(News::Kind kind, std::size_t subject, Way way)
{
    m_news.push_back({Day(), kind, subject, way});
}

void CureGame::ReportIn(std::size_t country, const EventType& what)
{
    Report({what, m_world->countries[country].FineCentre()});
}

std::vector<std::size_t> CureGame::Outbreaks() const
{
    std::vector<std::size_t> outbreaks;
    for (std::size_t country = 0; country < m_countries.size(); ++country)
        if (m_countries[country].HasOutbreak())
            outbreaks.push_back(country);
    std::ranges::stable_sort(outbreaks, std::greater(),
                             [&](std::size_t country) { return m_countries[country].people.infected; });
    return outbreaks;
}

std::vector<std::size_t> CureGame::Threats() const
{
    std::vector<std::size_t> threats = Outbreaks();
    std::ranges::stable_sort(threats, std::greater(), [&](std::size_t country) {
        const People& people = m_countries[country].people;
        return std::pair(people.Cases() < people.Total() / 20, people.susceptible);
    });
    return threats;
}

bool CureGame::IsCarrierBoundFor(std::size_t country) const
{
    return std::ranges::any_of(
        m_voyages, [&](const Voyage& voyage) { return voyage.isFirst && voyage.trip.to == country; });
}

std::int64_t CureGame::Reading(std::size_t country, Alarm alarm) const
{
    const auto casesIn = [&](std::size_t place) { return m_countries[place].people.Cases(); };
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
                Reading(country, criterion.alarm) < criterion.Threshold(GetEffects()))
                continue;
            isClosed = true;
            Announce(News::Kind::Closed, country, way);
        }
}

People CureGame::Count()
{
    People total;
    for (std::size_t country = 0; country < m_countries.size(); ++country)
    {
        People& seen = m_countries[country].people;
        const People& truth = TruePeople(country);
        if (IsHidden(country) && truth.susceptible > 0)
            seen = {truth.Total() - seen.healed - truth.prevented, 0, seen.healed, truth.prevented};
        else
            seen = truth;
        total += seen;
    }
    return total;
}

std::int64_t CureGame::NeverIll() const
{
    return (Totals().susceptible + Totals().prevented) * 10'000 / Totals().Total();
}

std::int64_t CureGame::Earnings() const
{
    return (kPreventedWorth * Totals().prevented + Totals().healed) * kPointsIfAllHealed / Totals().Total();
}

std::optional<Result> CureGame::Earned() const
{
    if (!IsOver())
        return std::nullopt;
    const std::int64_t rating = Rating(Score(), Day(), m_difficulty.weight);
    const auto difficulty = static_cast<std::int64_t>(DifficultyOption().IndexIn(GetSetup().options));
    const Outcome outcome{rating, Day(), difficulty, GetStatus() == Status::Won, NeverIll()};
    return Result{Table(), {Score(), Elapsed().count(), outcome.Details()}, {outcome.isWon ? 0 : 1, -rating}};
}

void CureGame::Describe(Json& state) const
{
    state["susceptible"] = Totals().susceptible;
    state["infected"] = Totals().infected;
    state["healed"] = Totals().healed;
    state["prevented"] = Totals().prevented;
    state["points"] = Points();
    for (const Upgrade& upgrade : m_shop.Upgrades())
        state["upgrades"].push_back({{"id", upgrade.id},
                                     {"cost", upgrade.cost},
                                     {"owned", m_shop.Owns(upgrade.id)},
                                     {"available", CanBuy(upgrade)},
                                     {"unlocked", m_shop.IsUnlocked(upgrade)}});
    state["countries_reached"] = m_countriesReached;
    state["mark"] = m_difficulty.mark;
}
}

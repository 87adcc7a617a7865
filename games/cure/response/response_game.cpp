#include "games/cure/response/response_game.h"

#include "games/cure/model/ranking.h"

namespace cure
{
namespace
{
/// A carrier is under way for the first of these days, and for up to the second more across the whole map.
constexpr int kShortestVoyage = 3;
constexpr int kLongestDetour = 3;

/// No new outbreak starts with more than one in this many of a country's people.
constexpr std::int64_t kLargestStart = 100;

struct OrderVerb
{
    Verb<int> verb;
    Order order = Order::Lockdown;
    bool stands = false;
};

constexpr std::array<OrderVerb, 4> kOrderVerbs{{{kLock, Order::Lockdown, true},
                                                {kUnlock, Order::Lockdown, false},
                                                {kClose, Order::ClosedBorders, true},
                                                {kOpen, Order::ClosedBorders, false}}};

std::size_t CheckedIndex(int index, std::size_t count, const Message& what)
{
    if (index < 0 || static_cast<std::size_t>(index) >= count)
        throw InputError(Message("there is no %s %s; the indices run from 0 to %s", what, index, count - 1));
    return static_cast<std::size_t>(index);
}
}

Action SendAction(std::size_t team, std::size_t country)
{
    return kSend(static_cast<int>(team), static_cast<int>(country));
}

Action OrderAction(Order order, std::size_t country, bool stands)
{
    return std::ranges::find_if(
               kOrderVerbs,
               [&](const OrderVerb& each) { return each.order == order && each.stands == stands; })
        ->verb(static_cast<int>(country));
}

ResponseGame::ResponseGame(const Setup& setup, ResponseNumbers numbers)
    : CloneableGame(setup, std::move(numbers.balance)), m_virus(numbers.virus),
      m_chronicle(Countries().size()), m_watches(Countries().size())
{
    TuneResponse(numbers);
    m_teams = Teams(SharedWorld(), GetScale(), numbers.teams, RulesOf(setup.rulesVersion));
    m_orders = Orders(GetWorld(), numbers.orders);
    m_flareUps = FlareUps(numbers.flareUps, GetDifficulty().firstCases);
    m_hiddenUntil = numbers.flareUps.hiddenUntil;
    FlareUp();
    for (std::size_t country = 0; country < m_watches.size(); ++country)
        KeepWatch(country);
    Begin();
}

void ResponseGame::TuneResponse(ResponseNumbers& numbers)
{
    Tune(Virus::kTuningKey, static_cast<int>(m_virus.traits), 0, (1U << kTraits.size()) - 1);
    const auto tune = [&](const std::string& key, int& number, int lowest, int highest) {
        number = Tune(key, number, lowest, highest);
    };
    tune("team.count", numbers.teams.count, 1, 9);
    tune("team.capacity", numbers.teams.capacity, 0, 10'000);
    tune("team.tracing", numbers.teams.tracing, 0, 100);
    tune("team.crossing", numbers.teams.crossing, 0, 100);
    tune("order.lockdown", numbers.orders.lockdown, 0, 100);
    tune("order.trust", numbers.orders.trust, 0, Orders::kFullTrust);
    tune("order.recovery", numbers.orders.recovery, 0, Orders::kFullTrust);
    tune("order.reward", numbers.orders.reward, 0, Orders::kFullTrust);
    tune("order.price", numbers.orders.price, 0, Orders::kFullTrust);
    tune("order.price_of_all", numbers.orders.priceOfAll, 0, Orders::kFullTrust);
    tune("order.income_lost", numbers.orders.incomeLost, 0, 1000);
    tune("order.closed_percent", numbers.orders.closedPercent, 0, 100);
    tune("flare.first", numbers.flareUps.first, 1, 100);
    tune("flare.days", numbers.flareUps.days, 1, 1000);
    tune("flare.growth", numbers.flareUps.growth, 0, 100);
    tune("flare.last_day", numbers.flareUps.lastDay, 0, 5000);
    tune("flare.hidden_until", numbers.flareUps.hiddenUntil, 0, 10'000);
}

void ResponseGame::OnAction(const Action& action)
{
    if (const auto send = kSend.Match(action))
    {
        const std::size_t team = CheckedTeam(std::get<0>(*send));
        return Send(team, CheckedIndex(std::get<1>(*send), Countries().size(), Message("country")));
    }
    for (const auto& [verb, order, stands] : kOrderVerbs)
        if (const auto country = verb.Match(action))
            return SetOrder(
                order, CheckedIndex(std::get<0>(*country), Countries().size(), Message("country")), stands);
    CureGame::OnAction(action);
    Equip();
}

std::size_t ResponseGame::CheckedTeam(int index) const
{
    return CheckedIndex(index, m_teams.All().size(), Message("team"));
}

void ResponseGame::Equip()
{
    m_teams.Equip(GetEffects());
    m_orders.Equip(GetEffects());
}

bool ResponseGame::IsFree(std::size_t team) const
{
    return !m_teams.All()[team].isInLab && !Countries()[m_teams.All()[team].country].HasOutbreak();
}

void ResponseGame::Send(std::size_t team, std::size_t country)
{
    if (m_teams.All()[team].country == country && !m_teams.All()[team].isInLab)
        return;
    m_teams.Send(team, country, Day());
    CountDecision();
    ReportIn(country, kTeamSent);
}

bool ResponseGame::CanOrder(Order order, std::size_t country) const
{
    return order == Order::Lockdown || std::ranges::any_of(kWays, [&](Way way) {
               return GetTraffic().Serves(country, way) &&
                      (m_orders.Leak() || !CureGame::IsClosed(country, way));
           });
}

void ResponseGame::SetOrder(Order order, std::size_t country, bool stands)
{
    if (!m_orders.Set(order, country, stands && CanOrder(order, country)))
        return;
    CountDecision();
    ReportIn(country, kOrdered);
}

Help ResponseGame::HelpOf(int teams, bool isLocked, int daysAhead) const
{
    Help help = m_teams.HelpOf(teams);
    const std::int64_t care =
        Percent(m_orders.Obedience(daysAhead), std::min(GetEffects()[Effect::FewerContacts], 100));
    help.contacts =
        help.contacts * (1000 - care) * (isLocked ? m_orders.ContactsInLockdown(daysAhead) : 1000) / kMillion;
    return help;
}

Help ResponseGame::HelpIn(std::size_t country, int daysAhead) const
{
    return HelpOf(m_teams.AtWork(country, Day() + daysAhead), m_orders.Stands(Order::Lockdown, country),
                  daysAhead);
}

bool ResponseGame::IsClosed(std::size_t country, Way way) const
{
    return CureGame::IsClosed(country, way) || m_orders.Stands(Order::ClosedBorders, country);
}

std::int64_t ResponseGame::Openness(std::size_t country, Way way) const
{
    return OpennessIf(m_orders.Stands(Order::ClosedBorders, country), country, way);
}

std::int64_t ResponseGame::OpennessIf(bool isClosed, std::size_t country, Way way) const
{
    const std::int64_t own = CureGame::Openness(country, way);
    return isClosed ? own - (own - m_orders.Leak().value_or(Leak())) * m_orders.Obedience(0) / 1000 : own;
}

std::int64_t ResponseGame::Exports(std::size_t country, bool isClosed) const
{
    std::int64_t rate = 0;
    for (const Way way : kWays)
        rate += GetTraffic().Rate(country, way) * Screened(OpennessIf(isClosed, country, way), way);
    return Travelling(Countries()[country].people.infected) * rate / kMillion;
}

void ResponseGame::OnTick()
{
    const bool didAllObey = m_orders.Trust() >= Orders::kObeyedTrust;
    m_orders.PassDay();
    if (m_orders.Trust() < Orders::kObeyedTrust)
    {
        m_chronicle.NoteDisobedience();
        if (didAllObey)
            Announce(News::Kind::TrustLost);
    }

    const std::int64_t earnedBefore = Earnings();
    const std::int64_t incomeLost = m_orders.Total().income;
    CureGame::OnTick();
    m_forgone += (Earnings() - earnedBefore) * incomeLost;
    for (std::size_t country = 0; country < m_watches.size(); ++country)
        if (m_orders.Stands(Order::ClosedBorders, country) && !CanOrder(Order::ClosedBorders, country))
            m_orders.Set(Order::ClosedBorders, country, false);
}

void ResponseGame::Spread(const std::vector<Trip>& trips)
{
    for (std::size_t country = 0; country < m_watches.size(); ++country)
        EndFadingOutbreak(country);
    for (const Carrier& carrier : m_carriers)
        if (carrier.voyage.arrives == Day())
            Land(carrier);
    std::erase_if(m_carriers, [&](const Carrier& carrier) { return carrier.voyage.arrives == Day(); });
    for (const Trip& trip : trips)
        Depart(trip);
    FlareUp();
    for (std::size_t country = 0; country < m_watches.size(); ++country)
        KeepWatch(country);
}

bool ResponseGame::HasCases() const
{
    for (std::size_t country = 0; country < m_watches.size(); ++country)
        if (TruePeople(country).infected > 0)
            return true;
    return !m_carriers.empty();
}

/// The last few cases would take weeks to fade, with nothing to decide, so a shrinking outbreak ends below
/// one unit.
void ResponseGame::EndFadingOutbreak(std::size_t country)
{
    Watch& watch = m_watches[country];
    const std::int64_t infected = TruePeople(country).infected;
    if (watch.infected == 0 || infected >= std::min(watch.infected, GetScale().InPeople(1)))
        return;
    EpidemicIn(country).Heal(infected);
    if (std::exchange(watch.isHidden, false))
        return;
    for (const Order order : kOrders)
        m_orders.Set(order, country, false);
    if (m_teams.AtWork(country, Day()) == 0)
        return Announce(News::Kind::DiedOut, country);
    m_orders.Reward();
    m_chronicle.NoteStampedOut();
    Announce(News::Kind::StampedOut, country);
    ReportIn(country, kStampedOut);
}

void ResponseGame::Depart(const Trip& trip)
{
    const bool isFirst = TruePeople(trip.to).infected == 0;
    const std::int64_t distance = GetScale().Distance(GetWorld().Distance(trip.from, trip.to));
    const Voyage voyage{trip, Day(),
                        Day() + kShortestVoyage + static_cast<int>(kLongestDetour * distance / Scale::kSpan),
                        isFirst};
    const auto goesThere = [&](const Carrier& carrier) { return carrier.voyage.trip.to == trip.to; };
    if (!isFirst)
        Infect(trip.to, trip.carriers * GetDifficulty().casesPerCarrier, trip);
    else if (std::ranges::any_of(m_carriers, goesThere))
        return;
    else
        m_carriers.push_back({voyage, Passing(trip.to, trip.way)});
    const bool isSeen = !m_virus.Has(Trait::Unseen) || GetEffects()[Effect::Detection] > 0;
    if (isSeen && !IsHidden(trip.from) && !IsHidden(trip.to))
        Show(voyage);
}

/// A border that has tightened since the carrier set out may still turn it back.
void ResponseGame::Land(const Carrier& carrier)
{
    const Trip& trip = carrier.voyage.trip;
    if (GetRandom().Below(carrier.passing) < Passing(trip.to, trip.way))
        Infect(trip.to, trip.carriers * GetDifficulty().casesPerCarrier, trip);
    else
        Announce(News::Kind::TurnedBack, trip.to, trip.way);
}

void ResponseGame::FlareUp()
{
    const bool wereToCome = m_flareUps.AreToCome(Day() - 1);
    for (int left = m_flareUps.Due(Day(), HasCases(), GetRandom()); left > 0; --left)
    {
        std::vector<std::int64_t> susceptible;
        for (std::size_t country = 0; country < m_watches.size(); ++country)
            susceptible.push_back(TruePeople(country).infected == 0 ? TruePeople(country).susceptible : 0);
        if (const auto country = FlareUps::DrawCountry(susceptible, GetRandom()))
            Infect(*country, m_flareUps.DrawUnits(Day(), GetRandom()), std::nullopt);
    }
    if (wereToCome && !AreFlareUpsToCome())
        Announce(News::Kind::LastFlareUp);
}

void ResponseGame::Infect(std::size_t country, std::int64_t units, const std::optional<Trip>& trip)
{
    const bool isNew = TruePeople(country).infected == 0;
    const std::int64_t most = 1 + GetWorld().countries[country].population / kLargestStart;
    if (EpidemicIn(country).Infect(std::min(GetScale().InPeople(units), most)) == 0 || !isNew)
        return;
    m_chronicle.Begin(country, Day(), trip ? std::optional(trip->from) : std::nullopt);
    m_watches[country].isHidden = m_virus.Has(Trait::Unseen) && Day() > 0;
    if (m_watches[country].isHidden)
        return;
    MarkReached(country);
    Announce(trip ? News::Kind::Reached : News::Kind::Outbreak, country, trip.value_or(Trip()).way);
    if (Day() > 0)
        ReportIn(country, trip ? kCountryReached : kBrokeOut);
}

void ResponseGame::KeepWatch(std::size_t country)
{
    Watch& watch = m_watches[country];
    const People& people = TruePeople(country);
    if (people.Cases() > watch.cases)
        m_chronicle.AddCases(country, people.Cases() - std::exchange(watch.cases, people.Cases()));
    watch.infected = people.infected;
    if (people.infected == 0)
        return;

    const bool hasTeam = m_teams.AtWork(country, Day() + 1) > 0;
    if (hasTeam)
        m_chronicle.NoteTeam(country, Day());
    const std::int64_t noticed =
        std::min(Percent(GetScale().InPeople(m_hiddenUntil), 100 - GetEffects()[Effect::Detection]),
                 people.Total() / kLargestStart);
    if (!watch.isHidden || (!hasTeam && people.infected < noticed))
        return;
    watch.isHidden = false;
    MarkReached(country);
    Announce(News::Kind::Found, country);
    ReportIn(country, kBrokeOut);
}

void ResponseGame::Describe(Json& state) const
{
    CureGame::Describe(state);
    DescribeResponse(*this, state);
}

ScoreTable ResponseGame::DefaultTable() const
{
    return GetSetup().origin == Origin::Own ? TableOf(CurrentLevel(), kResponseVariant) : ResponseRanking();
}
}

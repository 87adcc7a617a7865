#include "games/cure/race/race_game.h"

#include "games/core/support/json.h"
#include "games/cure/race/race_balance.h"
#include "games/cure/response/prospect.h"

namespace cure
{
namespace
{
/// A win scores the first, and the second for each time that the people who fell ill can be doubled within
/// the limit. Until then a day held out is a point, up to the third, so that no loss on Hard is rated above a
/// win on Easy.
constexpr std::int64_t kScoreOfAWin = 2000;
constexpr std::int64_t kScoreOfAHalving = 1000;
constexpr int kMostDaysScored = 400;

/// What a day of each weighs when the virus mutates, in the order of Lean.
constexpr std::array<int, kLeans> kLeanWeights{2, 5, 4, 4};

Json DilemmaJson(const RaceGame& game)
{
    const Dilemma* dilemma = game.GetAgenda().Open();
    if (dilemma == nullptr)
        return nullptr;
    constexpr std::array stakes{"points",  "trust",     "research",    "flare_ups", "teams",
                                "healing", "lockdowns", "order_price", "travel"};
    Json json{{"id", dilemma->id}, {"days_left", game.GetAgenda().Deadline() - game.Day()}};
    for (const Answer& answer : dilemma->answers)
    {
        Json& terms = json["answers"].emplace_back();
        for (const auto& [stake, amount] : answer.terms)
            terms[stakes.at(static_cast<std::size_t>(stake))] = amount;
    }
    return json;
}
}

RaceGame::RaceGame(const Setup& setup)
    : CloneableGame(setup, RaceNumbersOf(setup)), m_research(ResearchPaceOf(GetVirus())),
      m_agenda(setup.seed), m_neglect(Countries().size())
{
}

void RaceGame::OnAction(const Action& action)
{
    if (const auto lab = kLab.Match(action))
        return SendToLab(CheckedTeam(std::get<0>(*lab)));
    if (const auto send = kSend.Match(action))
        return SendToField(action, CheckedTeam(std::get<0>(*send)));
    const auto answer = kAnswer.Match(action);
    if (!answer)
        return ResponseGame::OnAction(action);
    const auto index = static_cast<std::size_t>(std::get<0>(*answer));
    if (index > 1)
        throw InputError(Message("%s needs %s", kAnswer.word, kAnswer.needs));
    if (!CanAnswer(index))
        return;
    Decide(index);
    CountDecision();
    Report({kBought});
}

void RaceGame::SendToLab(std::size_t team)
{
    if (GetTeams().All()[team].isInLab || m_research.IsDone())
        return;
    EditTeams().SendToLab(team);
    CountDecision();
    ReportIn(GetTeams().All()[team].country, kTeamSent);
}

void RaceGame::SendToField(const Action& action, std::size_t team)
{
    const bool wasInLab = GetTeams().All()[team].isInLab;
    ResponseGame::OnAction(action);
    if (IsFree(team))
        m_lent.erase(team);
    else if (wasInLab)
        m_lent.insert(team);
}

bool RaceGame::CanAnswer(std::size_t answer) const
{
    return !IsOver() && m_agenda.Open() != nullptr && m_agenda.Open()->answers.at(answer).Price() <= Points();
}

void RaceGame::Decide(std::size_t answer)
{
    for (const Term& term : m_agenda.Open()->answers.at(answer).terms)
        Pay(term);
    m_agenda.Close();
    Equip();
}

void RaceGame::Pay(const Term& term)
{
    const auto [stake, amount] = term;
    switch (stake)
    {
    case Stake::Points: m_windfall += amount; return;
    case Stake::Trust: return EditOrders().AddTrust(amount * Orders::kFullTrust / 100);
    case Stake::Research: return m_research.Add(amount * Research::kComplete / 100);
    case Stake::FlareUps: return EditFlareUps().Add(amount);
    case Stake::Teams: return Grant(Effect::MoreTeams, amount);
    case Stake::Healing: return Grant(Effect::TeamCapacity, amount);
    case Stake::Lockdowns: return Grant(Effect::LockdownCut, amount);
    case Stake::OrderPrice: return Grant(Effect::EasierOrders, -amount);
    case Stake::Travel: return Grant(Effect::MoreTravel, amount);
    }
}

Help RaceGame::HelpOf(int teams, bool isLocked, int daysAhead) const
{
    Help help = ResponseGame::HelpOf(teams, isLocked, daysAhead);
    help.cured = m_research.Reach(daysAhead);
    return help;
}

void RaceGame::OnTick()
{
    m_research.PassDay(GetTeams().InLab(Day()), GetEffects());
    if (m_research.IsDone() && !std::exchange(m_isCureKnown, true))
    {
        EditFlareUps().Add(-GetFlareUps().Left().value_or(0));
        m_agenda.Close();
        Announce(News::Kind::CureFound);
        Report({kCureFound});
    }
    ResponseGame::OnTick();
    if (IsOver() || m_isCureKnown)
        return;
    for (const std::size_t team : m_lent)
        if (IsFree(team) && !HasOutbreakWithoutTeam(*this))
            EditTeams().SendToLab(team);
    for (const std::size_t country : m_neglect.PassDay(*this))
        Abandon(country);
    FollowAgenda();
}

void RaceGame::Abandon(std::size_t country)
{
    const bool isShutIn = GetOrders().Stands(Order::ClosedBorders, country);
    if (isShutIn)
        Pay({Stake::Trust, -kTrustLostByNeglect});
    else
        Mutate(kVariantPercent);
    Announce(isShutIn ? News::Kind::Abandoned : News::Kind::Variant, country);
    ReportIn(country, kAbandoned);
}

void RaceGame::FollowAgenda()
{
    const auto weigh = [&](Lean lean, int count) {
        m_agenda.Weigh(lean, count * kLeanWeights.at(static_cast<std::size_t>(lean)));
    };
    weigh(Lean::Laboratories, GetTeams().InLab(Day()));
    for (const std::size_t country : Outbreaks())
    {
        weigh(Lean::Teams, GetTeams().AtWork(country, Day()));
        weigh(Lean::Lockdowns, GetOrders().Stands(Order::Lockdown, country) ? 1 : 0);
        weigh(Lean::Borders, GetOrders().Stands(Order::ClosedBorders, country) ? 1 : 0);
    }
    if (m_agenda.Open() != nullptr && Day() >= m_agenda.Deadline())
        Decide(1);
    if (AreFlareUpsToCome() && m_agenda.Raise(Day()))
        Report({m_agenda.IsMutation() ? kMutated : kAsked});
}

std::int64_t RaceGame::Score() const
{
    if (GetStatus() != Status::Won)
        return std::min(Day(), kMostDaysScored);
    std::int64_t score = kScoreOfAWin;
    std::int64_t ill = std::max<std::int64_t>(1, Totals().Cases());
    for (; 2 * ill <= Limit(); ill *= 2)
        score += kScoreOfAHalving;
    return score + kScoreOfAHalving * std::max<std::int64_t>(0, Limit() - ill) / ill;
}

void RaceGame::Describe(Json& state) const
{
    ResponseGame::Describe(state);
    for (std::size_t index = 0; const Team& team : GetTeams().All())
        state["teams"][index++]["in_lab"] = team.isInLab;
    state["research"] = static_cast<double>(m_research.Progress()) / 1000;
    state["flare_ups_left"] = GetFlareUps().Left().value_or(0);
    state["dilemma"] = DilemmaJson(*this);
}
}

#include "games/cure/race/agenda.h"

namespace cure
{
namespace
{
/// A stream of its own gives everybody who plays a seed the same dilemmas on the same days.
constexpr std::uint64_t kAgendaStream = 2;
constexpr int kShortestGap = 25;
constexpr int kLongestGap = 33;
}

Agenda::Agenda(Seed seed)
    : m_random(seed, kAgendaStream), m_nextDay(m_random.Between(kShortestGap, kLongestGap))
{
    for (const Dilemma& dilemma : WorldDilemmas())
        m_deck.push_back(&dilemma);
    m_random.Shuffle(m_deck);
}

bool Agenda::Raise(int day)
{
    if (day < m_nextDay)
        return false;
    m_nextDay = day + m_random.Between(kShortestGap, kLongestGap);
    m_deadline = day + kDaysToAnswer;
    if (m_raised % 2 == 0)
        m_open = m_deck[m_raised / 2 % m_deck.size()];
    else
    {
        m_open = &MutationAgainst(static_cast<Lean>(std::ranges::max_element(m_weights) - m_weights.begin()));
        m_weights = {};
    }
    ++m_raised;
    return true;
}
}

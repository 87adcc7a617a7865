#include "games/cure/model/epidemic.h"

#include <algorithm>
#include <utility>

namespace cure
{
namespace
{
constexpr std::int64_t kBillion = 1000 * kMillion;

/// The whole persons that a daily rate, in billionths, takes from a group in one step.
std::int64_t Flow(std::int64_t group, std::int64_t rate, std::int64_t& owed)
{
    owed += group * (rate / kStepsPerDay);
    return std::exchange(owed, owed % kBillion) / kBillion;
}
}

People& People::operator+=(const People& other)
{
    susceptible += other.susceptible;
    infected += other.infected;
    healed += other.healed;
    prevented += other.prevented;
    return *this;
}

void Epidemic::PassDay(const Rates& rates)
{
    const std::int64_t population = m_people.Total();
    for (int step = 0; step < kStepsPerDay; ++step)
    {
        // The share is taken first: susceptible x infected x rate would overflow for a large country.
        const std::int64_t susceptibleShare = m_people.susceptible * kMillion / population;
        const std::int64_t infections =
            Flow(m_people.infected, rates.contact * susceptibleShare / 1000, m_owedInfections);
        Heal(Flow(m_people.infected, rates.recovery * 1000, m_owedRecoveries));
        Infect(infections);

        const std::int64_t protections =
            std::min(m_people.susceptible, Flow(population, rates.protection * 1000, m_owedProtections));
        m_people.susceptible -= protections;
        m_people.prevented += protections;
    }
}

std::int64_t Epidemic::Infect(std::int64_t people)
{
    people = std::min(people, m_people.susceptible);
    m_people.susceptible -= people;
    m_people.infected += people;
    return people;
}

void Epidemic::Heal(std::int64_t people)
{
    people = std::min(people, m_people.infected);
    m_people.infected -= people;
    m_people.healed += people;
}

void Epidemic::ProtectAllLeft()
{
    m_people.prevented += std::exchange(m_people.susceptible, 0);
}
}

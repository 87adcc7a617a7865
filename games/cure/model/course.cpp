#include "games/cure/model/course.h"

namespace cure
{
namespace
{
constexpr double FromMillionths(std::int64_t millionths)
{
    return static_cast<double>(millionths) / kMillion;
}
}

Course::Course(const CureGame& game, std::size_t country)
    : m_population(static_cast<double>(game.Countries()[country].people.Total())),
      m_susceptible(static_cast<double>(game.Countries()[country].people.susceptible)),
      m_infected(static_cast<double>(game.Countries()[country].people.infected)),
      m_cases(static_cast<double>(game.Countries()[country].people.Cases())),
      m_smallest(static_cast<double>(game.GetScale().InPeople(1))),
      m_laterRecovery(FromMillionths(game.RatesIn(country, CureGame::kEarlyShare).recovery)),
      m_crowdedRecovery(FromMillionths(game.RatesIn(country, CureGame::kCrowdedShare).recovery))
{
    const Rates calm = game.RatesIn(country, 0);
    m_contact = FromMillionths(calm.contact);
    m_earlyRecovery = FromMillionths(calm.recovery);
    m_protected = FromMillionths(calm.protection) * m_population;
}

double Course::Contact(const Help& help) const
{
    return m_contact * static_cast<double>(help.contacts) / 1000 * m_susceptible / m_population;
}

double Course::Recovery() const
{
    constexpr double early = FromMillionths(CureGame::kEarlyShare);
    constexpr double crowded = FromMillionths(CureGame::kCrowdedShare);
    const double share = std::min(m_infected / m_population, crowded);
    if (share < early)
        return m_earlyRecovery;
    return m_laterRecovery + (m_crowdedRecovery - m_laterRecovery) * (share - early) / (crowded - early);
}

void Course::PassDay(const Help& help)
{
    if (m_infected > 0)
    {
        const double before = m_infected;
        const double contact = Contact(help) / kStepsPerDay;
        const double recovery = Recovery() / kStepsPerDay;
        for (int step = 0; step < kStepsPerDay; ++step)
        {
            const double recovered = m_infected * recovery;
            Infect(m_infected * contact);
            m_infected -= recovered;
        }
        m_infected -= static_cast<double>(help.healed) + m_infected * static_cast<double>(help.cured) / 1000;
        if (m_infected < std::min(m_smallest, before))
            m_infected = 0;
    }
    m_susceptible = std::max(m_susceptible - m_protected, 0.0);
}

void Course::Infect(double people)
{
    people = std::min(people, m_susceptible);
    m_susceptible -= people;
    m_infected += people;
    m_cases += people;
}
}

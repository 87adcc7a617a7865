// The likely course of one country's epidemic, in fractions of people, for looking ahead quickly.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
/// It follows Epidemic closely, from what the player can see. No result of a game depends on it.
class Course
{
public:
    Course(const CureGame& game, std::size_t country);

    double Infected() const { return m_infected; }
    double Cases() const { return m_cases; }

    void PassDay(const Help& help);
    void Infect(double people);
    void Mutate(int percent) { m_contact *= (100 + percent) / 100.0; }

private:
    double Contact(const Help& help) const;
    double Recovery() const;

    double m_population = 0;
    double m_susceptible = 0;
    double m_infected = 0;
    double m_cases = 0;
    double m_smallest = 0;  ///< A shrinking outbreak ends below this.
    double m_contact = 0;
    double m_protected = 0;  ///< People a day.
    double m_earlyRecovery = 0;
    double m_laterRecovery = 0;
    double m_crowdedRecovery = 0;
};
}

// Infection within one country. It knows nothing of travel.
#pragma once

#include <cstdint>

namespace cure
{
inline constexpr std::int64_t kMillion = 1'000'000;

/// Whole days would overstate the size of an outbreak.
inline constexpr int kStepsPerDay = 4;

/// That percent of a value; none of it if the percent is negative.
inline std::int64_t Percent(std::int64_t value, std::int64_t percent)
{
    return percent > 0 ? value * percent / 100 : 0;
}

/// Whole persons. The four always add up to the population.
struct People
{
    std::int64_t susceptible = 0;
    std::int64_t infected = 0;
    std::int64_t healed = 0;
    std::int64_t prevented = 0;

    std::int64_t Total() const { return susceptible + infected + healed + prevented; }
    std::int64_t Cases() const { return infected + healed; }

    People& operator+=(const People& other);
};

/// In millionths, each day, and each at most a million.
struct Rates
{
    std::int64_t contact = 0;     ///< Whom one infected person would infect if all were susceptible.
    std::int64_t recovery = 0;    ///< Of the infected.
    std::int64_t protection = 0;  ///< Of the whole population.
};

class Epidemic
{
public:
    explicit Epidemic(std::int64_t population) : m_people{population} {}

    const People& GetPeople() const { return m_people; }

    void PassDay(const Rates& rates);

    /// Infects up to that many of the susceptible, and returns how many.
    std::int64_t Infect(std::int64_t people);

    /// Heals up to that many of the infected at once.
    void Heal(std::int64_t people);

    void ProtectAllLeft();

private:
    People m_people;

    // The fractions of a person that rounding has left over. Without them, the last few cases would never
    // heal.
    std::int64_t m_owedInfections = 0;
    std::int64_t m_owedRecoveries = 0;
    std::int64_t m_owedProtections = 0;
};
}

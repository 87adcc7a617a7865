#include "games/maze/mouse/tally.h"

#include <algorithm>

namespace maze
{
namespace
{
constexpr std::int64_t kDebtOfReset = 15;

}

void Tally::Add(const Counts& more)
{
    const auto addTo = [&](Counts& counts) {
        counts.distance += more.distance;
        counts.effectiveHalves += more.effectiveHalves;
        counts.turns += more.turns;
    };
    addTo(m_total);
    if (m_isRunning)
        addTo(m_run);
}

void Tally::Drive(std::int64_t distance, bool isFromStart)
{
    if (isFromStart)
    {
        m_run = {};
        m_isRunning = true;
        Add({.effectiveHalves = 2 * std::exchange(m_debt, 0)});
    }
    // A real mouse gathers speed, so beyond its first cell a straight counts half.
    Add({.distance = distance, .effectiveHalves = std::min(2 * distance, 2 + distance)});
}

void Tally::Stand(bool isInGoal, bool isAtStart)
{
    if (isInGoal && (!m_best || m_run.CostInHalves() < m_best->CostInHalves()))
        m_best = m_run;
    m_isRunning = m_isRunning && !isInGoal && !isAtStart;
}

void Tally::Reset()
{
    m_isRunning = false;
    m_debt = kDebtOfReset;
}

/// The best run, and a tenth of everything.
std::int64_t Tally::Score() const
{
    return m_best ? 50 * m_best->CostInHalves() + 5 * m_total.CostInHalves() : 100 * kScoreWithoutGoal;
}

std::vector<std::pair<std::string, double>> Tally::Statistics() const
{
    constexpr Counts kNone{.distance = -1, .effectiveHalves = -2, .turns = -1};
    std::vector<std::pair<std::string, double>> statistics;
    for (const auto& [group, counts] : {std::pair<std::string, Counts>("total", m_total),
                                        {"current-run", m_run},
                                        {"best-run", m_best.value_or(kNone)}})
    {
        statistics.emplace_back(group + "-distance", static_cast<double>(counts.distance));
        statistics.emplace_back(group + "-effective-distance",
                                static_cast<double>(counts.effectiveHalves) / 2);
        statistics.emplace_back(group + "-turns", static_cast<double>(counts.turns));
    }
    return statistics;
}
}

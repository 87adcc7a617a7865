// The search for the cure, and its way to everybody once it is found.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
/// Progress is in thousandths of a percent.
class Research
{
public:
    static constexpr std::int64_t kComplete = 100'000;
    /// From the day that the cure is found to the day that it has reached everybody.
    static constexpr int kRolloutDays = 14;

    /// `pace`: what one team adds in a day, before any upgrade.
    explicit Research(std::int64_t pace) : m_pace(pace) {}

    std::int64_t Progress() const { return m_progress; }
    bool IsDone() const { return m_progress == kComplete; }
    /// Until the cure is found. None without a team.
    std::optional<int> DaysLeft(int teams, const Effects& effects) const;
    /// The thousandths of all people whom the cure will have reached that many days from now.
    std::int64_t Reach(int daysAhead) const;

    void PassDay(int teams, const Effects& effects);
    /// Nothing takes back a cure that has been found.
    void Add(std::int64_t progress);

private:
    std::int64_t PaceOf(int teams, const Effects& effects) const;

    std::int64_t m_pace;
    std::int64_t m_progress = 0;
    int m_daysSinceDone = 0;
};
}

#include "games/cure/race/research.h"

namespace cure
{
std::int64_t Research::PaceOf(int teams, const Effects& effects) const
{
    return Percent(m_pace * teams, 100 + effects[Effect::FasterResearch]);
}

std::optional<int> Research::DaysLeft(int teams, const Effects& effects) const
{
    const std::int64_t pace = PaceOf(teams, effects);
    return pace == 0 ? std::nullopt
                     : std::optional(static_cast<int>((kComplete - m_progress + pace - 1) / pace));
}

std::int64_t Research::Reach(int daysAhead) const
{
    return IsDone() ? 1000 * std::min(m_daysSinceDone + daysAhead, kRolloutDays) / kRolloutDays : 0;
}

void Research::PassDay(int teams, const Effects& effects)
{
    m_daysSinceDone += IsDone() ? 1 : 0;
    Add(PaceOf(teams, effects));
}

void Research::Add(std::int64_t progress)
{
    if (!IsDone())
        m_progress = std::clamp<std::int64_t>(m_progress + progress, 0, kComplete);
}
}

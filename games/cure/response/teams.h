// The field teams: where each one is, and where it is bound.
#pragma once

#include "games/cure/cure_rules.h"
#include "games/cure/response/response_balance.h"

namespace cure
{
struct Team
{
    std::size_t country = 0;  ///< Where it is, or is bound.
    int departs = 0;
    int arrives = 0;  ///< It works from the day after.
    Cell fromCentre;  ///< Where it set out, on the map.
    Place fromPlace{};
    bool isInLab = false;  ///< In its country, once it is there. It does nothing for an outbreak then.

    bool IsUnderWay(int day) const { return day < arrives; }
};

class Teams
{
public:
    Teams() = default;
    Teams(std::shared_ptr<const World> world, const Scale& scale, const TeamNumbers& numbers,
          const Rules& rules);

    const std::vector<Team>& All() const { return m_teams; }

    /// Brings the teams up to the number that the upgrades allow.
    void Equip(const Effects& effects);

    /// From where the team is on that day; for one that is bound there already, what is left of its way.
    int DaysToReach(std::size_t team, std::size_t country, int day) const;
    void Send(std::size_t team, std::size_t country, int day);
    void SendToLab(std::size_t team) { m_teams[team].isInLab = true; }
    /// Those that have arrived in a laboratory before that day.
    int InLab(int day) const;
    int SentToLab() const { return InLab(std::numeric_limits<int>::max()); }

    /// Those that have arrived before that day.
    int AtWork(std::size_t country, int day) const;
    /// With those that are on their way.
    int SentTo(std::size_t country) const;

    /// What that many teams do in one country in a day.
    Help HelpOf(int teams) const;

private:
    /// The team as it would set out on that day, from wherever it has got to.
    Team SettingOut(std::size_t team, int day) const;

    std::shared_ptr<const World> m_world;
    Scale m_scale;
    TeamNumbers m_numbers;
    std::vector<std::size_t> m_bases;  ///< The countries where they start, in turn.
    Effects m_effects;
    std::vector<Team> m_teams;
};
}

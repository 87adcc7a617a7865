#include "games/cure/response/teams.h"

#include <numeric>

namespace cure
{
namespace
{
constexpr int kMostTeams = 9;
}

Teams::Teams(std::shared_ptr<const World> world, const Scale& scale, const TeamNumbers& numbers)
    : m_world(std::move(world)), m_scale(scale), m_numbers(numbers)
{
    Equip({});
}

void Teams::Equip(const Effects& effects)
{
    m_effects = effects;
    std::vector<std::size_t> bases(m_world->countries.size());
    std::iota(bases.begin(), bases.end(), 0);
    std::ranges::stable_sort(bases, std::greater(),
                             [&](std::size_t country) { return m_world->countries[country].wealth; });
    while (std::ssize(m_teams) < std::min(m_numbers.count + effects[Effect::MoreTeams], kMostTeams))
        m_teams.push_back({.country = bases[m_teams.size() % bases.size()]});
}

Team Teams::SettingOut(std::size_t team, int day) const
{
    const Team& now = m_teams[team];
    const Country& target = m_world->countries[now.country];
    const auto along = [&](int from, int to) {
        return now.IsUnderWay(day) ? from + (to - from) * (day - now.departs) / (now.arrives - now.departs)
                                   : to;
    };
    Team next{
        .departs = day,
        .fromCentre = {along(now.fromCentre.x, target.centre.x), along(now.fromCentre.y, target.centre.y)}};
    std::ranges::transform(now.fromPlace, target.place, next.fromPlace.begin(), along);
    return next;
}

int Teams::DaysToReach(std::size_t team, std::size_t country, int day) const
{
    if (m_teams[team].country == country)
        return std::max(0, m_teams[team].arrives - day);
    const std::int64_t distance =
        m_scale.Distance(DistanceBetween(SettingOut(team, day).fromPlace, m_world->countries[country].place));
    const std::int64_t span = Scale::kSpan;
    const std::int64_t days =
        (Percent(span + distance * m_numbers.crossing, 100 - m_effects[Effect::TeamSpeed]) + span / 2) / span;
    return std::max(1, static_cast<int>(days));
}

void Teams::Send(std::size_t team, std::size_t country, int day)
{
    Team sent = SettingOut(team, day);
    sent.country = country;
    sent.arrives = day + DaysToReach(team, country, day);
    m_teams[team] = sent;
}

int Teams::AtWork(std::size_t country, int day) const
{
    return static_cast<int>(std::ranges::count_if(
        m_teams, [&](const Team& team) { return team.country == country && team.arrives < day; }));
}

int Teams::SentTo(std::size_t country) const
{
    return static_cast<int>(std::ranges::count(m_teams, country, &Team::country));
}

Help Teams::HelpOf(int teams) const
{
    if (teams == 0)
        return {};
    return {.contacts = Percent(1000, 100 - m_numbers.tracing - m_effects[Effect::TeamTracing]),
            .healed = m_scale.InPeople(Percent(std::int64_t{teams} * m_numbers.capacity,
                                               100 + m_effects[Effect::TeamCapacity])) /
                      10};
}
}

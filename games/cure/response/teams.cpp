#include "games/cure/response/teams.h"

#include <numeric>

namespace cure
{
namespace
{
constexpr int kMostTeams = 9;
constexpr std::size_t kMostBases = 12;

template <class Figure>
std::vector<std::size_t> HighestFirst(const World& world, Figure Country::*figure)
{
    std::vector<std::size_t> countries(world.countries.size());
    std::iota(countries.begin(), countries.end(), 0);
    std::ranges::stable_sort(countries, std::greater(),
                             [&](std::size_t country) { return world.countries[country].*figure; });
    return countries;
}

/// The most populous countries. Each is the farthest from those before it, so that even three teams span the
/// map.
std::vector<std::size_t> SpreadBases(const World& world)
{
    std::vector<std::size_t> bases = HighestFirst(world, &Country::population);
    bases.resize(std::min(kMostBases, (bases.size() + 1) / 2));
    for (auto next = bases.begin() + 1; next != bases.end(); ++next)
    {
        const auto gap = [&](std::size_t country) {
            std::int64_t nearest = INT64_MAX;
            for (const std::size_t base : std::span(bases.begin(), next))
                nearest = std::min(nearest, world.Distance(country, base));
            return nearest;
        };
        std::iter_swap(next, std::ranges::max_element(next, bases.end(), {}, gap));
    }
    return bases;
}
}

Teams::Teams(std::shared_ptr<const World> world, const Scale& scale, const TeamNumbers& numbers,
             const Rules& rules)
    : m_world(std::move(world)), m_scale(scale), m_numbers(numbers),
      m_bases(rules.basesNeedPeople ? SpreadBases(*m_world) : HighestFirst(*m_world, &Country::wealth))
{
    Equip({});
}

void Teams::Equip(const Effects& effects)
{
    m_effects = effects;
    while (std::ssize(m_teams) < std::min(m_numbers.count + effects[Effect::MoreTeams], kMostTeams))
        m_teams.push_back({.country = m_bases[m_teams.size() % m_bases.size()]});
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
    const int packing = m_teams[team].isInLab ? m_numbers.packing : 0;
    if (m_teams[team].country == country)
        return packing + std::max(0, m_teams[team].arrives - day);
    const std::int64_t distance =
        m_scale.Distance(DistanceBetween(SettingOut(team, day).fromPlace, m_world->countries[country].place));
    const std::int64_t span = Scale::kSpan;
    const std::int64_t days =
        (Percent(span + distance * m_numbers.crossing, 100 - m_effects[Effect::TeamSpeed]) + span / 2) / span;
    return packing + std::max(1, static_cast<int>(days));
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
    return static_cast<int>(std::ranges::count_if(m_teams, [&](const Team& team) {
        return !team.isInLab && team.country == country && team.arrives < day;
    }));
}

int Teams::SentTo(std::size_t country) const
{
    return AtWork(country, std::numeric_limits<int>::max());
}

int Teams::InLab(int day) const
{
    return static_cast<int>(
        std::ranges::count_if(m_teams, [&](const Team& team) { return team.isInLab && team.arrives < day; }));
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

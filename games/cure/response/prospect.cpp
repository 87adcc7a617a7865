#include "games/cure/response/prospect.h"

#include "games/cure/model/course.h"

namespace cure
{
Prospect ProspectOf(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const Teams& teams = game.GetTeams();
    const bool isTeamAdded =
        whatIf.team && (teams.All()[*whatIf.team].country != country || teams.All()[*whatIf.team].isInLab);
    const int wait = isTeamAdded ? teams.DaysToReach(*whatIf.team, country, game.Day()) : kProspectDays;
    Course course(game, country);
    int ahead = 0;
    while (course.Infected() > 0 && ahead < kProspectDays)
    {
        ++ahead;
        course.PassDay(game.HelpOf(teams.AtWork(country, game.Day() + ahead) + (ahead > wait ? 1 : 0),
                                   whatIf.isLocked, ahead));
    }
    const People& people = game.Countries()[country].people;
    Fate fate = course.Infected() <= static_cast<double>(people.infected) ? Fate::Held : Fate::Grows;
    if (3 * course.Cases() >= static_cast<double>(people.Total()) && ahead > kProspectDays / 4)
        fate = Fate::BurnsOut;
    else if (course.Infected() == 0)
        fate = Fate::Ends;
    return {fate, ahead, static_cast<std::int64_t>(course.Cases()) - people.Cases()};
}

std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const Prospect prospect = ProspectOf(game, country, whatIf);
    return prospect.fate == Fate::Ends ? std::optional(prospect.days) : std::nullopt;
}

std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country)
{
    return DaysToStampOut(game, country, {.isLocked = game.GetOrders().Stands(Order::Lockdown, country)});
}

double GrowthToday(const ResponseGame& game, std::size_t country)
{
    Course course(game, country);
    const double before = course.Infected();
    course.PassDay(game.HelpIn(country, 1));
    return course.Infected() / before;
}

std::vector<std::size_t> WorstFirst(const ResponseGame& game)
{
    std::vector<std::pair<std::int64_t, std::size_t>> harms;
    for (std::size_t country = 0; country < game.Countries().size(); ++country)
    {
        const auto stands = [&](Order order) { return game.GetOrders().Stands(order, country); };
        if (game.Countries()[country].HasOutbreak())
            harms.emplace_back(ProspectOf(game, country, {.isLocked = stands(Order::Lockdown)}).newCases,
                               country);
        else if (game.IsCarrierBoundFor(country) || std::ranges::any_of(kOrders, stands))
            harms.emplace_back(-1, country);
    }
    std::ranges::sort(harms, std::greater());
    std::vector<std::size_t> countries(harms.size());
    std::ranges::transform(harms, countries.begin(), [](const auto& harm) { return harm.second; });
    return countries;
}

std::optional<std::size_t> NearestSpareTeam(const ResponseGame& game, std::size_t country)
{
    const auto rankOf = [&](std::size_t team) {
        return std::pair(!game.IsFree(team), game.GetTeams().DaysToReach(team, country, game.Day()));
    };
    std::optional<std::size_t> nearest;
    for (std::size_t team = 0; team < game.GetTeams().All().size(); ++team)
        if ((game.IsFree(team) || game.GetTeams().All()[team].isInLab) &&
            (!nearest || rankOf(team) < rankOf(*nearest)))
            nearest = team;
    return nearest;
}

bool HasOutbreakWithoutTeam(const ResponseGame& game)
{
    return std::ranges::any_of(game.Outbreaks(),
                               [&](std::size_t country) { return game.GetTeams().SentTo(country) == 0; });
}

std::optional<std::size_t> FirstFreeTeam(const ResponseGame& game)
{
    for (std::size_t team = 0; team < game.GetTeams().All().size(); ++team)
        if (game.IsFree(team))
            return team;
    return std::nullopt;
}
}

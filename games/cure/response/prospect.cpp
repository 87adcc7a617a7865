#include "games/cure/response/prospect.h"

#include "games/cure/model/course.h"

namespace cure
{
Prospect ProspectOf(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const Teams& teams = game.GetTeams();
    const bool isTeamAdded = whatIf.team && teams.All()[*whatIf.team].country != country;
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
    if (3 * course.Cases() >= static_cast<double>(people.Total()) && ahead > kProspectDays / 4)
        return {Fate::BurnsOut, ahead};
    if (course.Infected() == 0)
        return {Fate::Ends, ahead};
    return {course.Infected() <= static_cast<double>(people.infected) ? Fate::Held : Fate::Grows, ahead};
}

std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const auto [fate, days] = ProspectOf(game, country, whatIf);
    return fate == Fate::Ends ? std::optional(days) : std::nullopt;
}

std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country)
{
    return DaysToStampOut(game, country, {.isLocked = game.GetOrders().Stands(Order::Lockdown, country)});
}

std::optional<std::size_t> NearestFreeTeam(const ResponseGame& game, std::size_t country)
{
    const auto daysOf = [&](std::size_t team) {
        return game.GetTeams().DaysToReach(team, country, game.Day());
    };
    std::optional<std::size_t> nearest;
    for (std::size_t team = 0; team < game.GetTeams().All().size(); ++team)
        if (game.IsFree(team) && (!nearest || daysOf(team) < daysOf(*nearest)))
            nearest = team;
    return nearest;
}
}

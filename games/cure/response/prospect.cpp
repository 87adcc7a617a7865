#include "games/cure/response/prospect.h"

#include "games/cure/model/course.h"

namespace cure
{
namespace
{
struct Prospect
{
    int days = 0;
    double infected = 0;  ///< After those days.
};

Prospect LookAhead(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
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
    return {ahead, course.Infected()};
}
}

std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    const auto [days, infected] = LookAhead(game, country, whatIf);
    return infected > 0 ? std::nullopt : std::optional(days);
}

bool IsHeldBack(const ResponseGame& game, std::size_t country, const WhatIf& whatIf)
{
    return LookAhead(game, country, whatIf).infected <=
           static_cast<double>(game.Countries()[country].people.infected);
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

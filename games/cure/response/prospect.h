// What a team or a lockdown would do for one country. The window shows it, and the bots act on it.
#pragma once

#include "games/cure/response/response_game.h"

namespace cure
{
struct WhatIf
{
    std::optional<std::size_t> team;  ///< Is sent there today, besides those that have been.
    bool isLocked = false;
};

/// How far a prospect looks.
inline constexpr int kProspectDays = 40;

enum class Fate : std::uint8_t
{
    Ends,
    Held,  ///< It is no larger than today.
    Grows,
    BurnsOut  ///< It has passed through a third of the people, or more.
};

struct Prospect
{
    Fate fate = Fate::Ends;
    int days = 0;
    std::int64_t newCases = 0;  ///< In those days.
};

Prospect ProspectOf(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// None unless its fate is to end.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// The same, if nothing changes.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country);

/// The factor by which a country's infected are growing in a day. It must have some.
double GrowthToday(const ResponseGame& game, std::size_t country);

/// The outbreaks, by the cases that they will make as things stand. After them come the countries with a
/// carrier on its way, or an order standing.
std::vector<std::size_t> WorstFirst(const ResponseGame& game);

/// Of the free teams, the one that would be there first; or else that one of those in a laboratory.
std::optional<std::size_t> NearestSpareTeam(const ResponseGame& game, std::size_t country);
std::optional<std::size_t> FirstFreeTeam(const ResponseGame& game);
bool HasOutbreakWithoutTeam(const ResponseGame& game);
}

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
};

Prospect ProspectOf(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// None unless its fate is to end.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// The same, if nothing changes.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country);

/// Of the free teams, the one that would be there first.
std::optional<std::size_t> NearestFreeTeam(const ResponseGame& game, std::size_t country);
}

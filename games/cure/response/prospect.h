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

/// None if the outbreak would outlast `kProspectDays`.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// The same, if nothing changes.
std::optional<int> DaysToStampOut(const ResponseGame& game, std::size_t country);

/// Whether it would be no larger by then than it is today.
bool IsHeldBack(const ResponseGame& game, std::size_t country, const WhatIf& whatIf);

/// Of the free teams, the one that would be there first.
std::optional<std::size_t> NearestFreeTeam(const ResponseGame& game, std::size_t country);
}

// The numbers and the upgrades of a RaceGame.
#pragma once

#include "games/cure/response/response_balance.h"

namespace cure
{
/// What an abandoned country costs: trust behind closed borders, and otherwise a virus that is that many
/// percent faster.
inline constexpr int kTrustLostByNeglect = 4;
inline constexpr int kVariantPercent = 2;

/// The id of the upgrade that screens the virus's own route.
std::string CounterTo(Virus virus);
/// The percent who must never fall ill. `difficulty` is an index into the option's values.
int RaceMark(std::size_t difficulty);
ResponseNumbers RaceNumbersOf(const Setup& setup);
/// See Research.
std::int64_t ResearchPaceOf(Virus virus);
}

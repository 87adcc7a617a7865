// When a country closes a way of travel.
#pragma once

#include "games/cure/model/travel.h"
#include "games/cure/model/upgrades.h"

namespace cure
{
/// Each of these only ever grows, so a threshold that is within reach is met sooner or later in an outbreak.
enum class Alarm : std::uint8_t
{
    CasesAtHome,
    DaysSinceFirstCase,
    CasesNextDoor,
    CasesWorldwide,
    CountriesReached
};

struct Criterion
{
    Alarm alarm = Alarm::CasesAtHome;
    std::int64_t baseThreshold = 1;

    /// As the upgrades have lowered it.
    std::int64_t Threshold(const Effects& effects) const;
};

/// Draws a country's own criterion for a way. One that has no neighbours never waits for cases next door.
Criterion DrawCriterion(const World& world, std::size_t country, Random& random);

}

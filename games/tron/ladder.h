// Which computers a player has beaten, as the table of wins keeps it.
#pragma once

#include "games/core/game_type.h"
#include "games/tron/tron_options.h"

namespace tron
{
/// The star that beating it earns, from 0.
std::size_t StarFor(Pilot computer);

/// What a score's details hold: a count for each computer. Those of several scores add up.
struct Beaten
{
    ScoreDetails details{};

    static Beaten Once(Pilot computer);
    std::int64_t TimesOf(Pilot computer) const;
};

ScoreTable WinsTable();
/// Such as "Champion 2, Moth 1".
Message BeatenText(const ScoreValues& wins);
Ladder TronLadder();
}

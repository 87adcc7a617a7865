// Where a game is heading if the player does nothing more.
#pragma once

#include "games/cure/model/cure_game.h"

namespace cure
{
struct Forecast
{
    int day = 0;                  ///< On which it was made.
    std::int64_t neverIll = 0;    ///< At the end, in hundredths of a percent.
    std::vector<double> everIll;  ///< The percent on each day from then to the last.
};

/// Runs the outbreaks that are in view to their ends, with those that they are likely to start elsewhere
/// within the difficulty's `lookAheadDays`. It cannot know of outbreaks that are yet to flare up, or that
/// spread unseen.
Forecast MakeForecast(const CureGame& game);

/// Lost if too many have been ill already. Won if no flare-ups are to come, and a copy that is played on
/// without another order wins within the forecast's days. Otherwise Playing.
Status SettledOutcome(const CureGame& game);
}

// The numbers that tune Cure.
#pragma once

#include "games/core/setup.h"
#include "games/cure/model/travel.h"

namespace cure
{
struct Difficulty
{
    int contact = 0;  ///< See Rates. A game's virus differs from this by up to `variation` percent.
    int variation = 0;
    int recovery = 0;
    int protection = 0;    ///< Before any upgrade.
    int strain = 0;        ///< The percent by which recovery slows when 2 in 100 are infected.
    int mutationDays = 0;  ///< 0 if it never mutates.
    int mutationPercent = 0;
    int leak = 0;         ///< The thousandths of travellers who get through a closed route.
    ByWay<int> travel{};  ///< See Traffic. The virus does not take a way whose rate is 0.
    int firstCases = 0;
    int startingPoints = 0;
    int lastDay = 0;
    int mark = 0;              ///< The percent who must never fall ill.
    int weight = 0;            ///< In the rating, in percent.
    int casesPerCarrier = 1;   ///< In units; see Scale.
    int mostTravelling = 0;    ///< In units, or 0 for no limit. A larger outbreak sends out no more carriers.
    int forecastDays = 5000;   ///< How far the forecast looks, if the last day is not sooner.
    int lookAheadDays = 5000;  ///< For how long the forecast lets the virus travel.

    /// How many of a country's infected count for travel, both in units.
    template <class Number>
    Number Travelling(Number infected) const
    {
        return mostTravelling > 0 ? std::min(infected, static_cast<Number>(mostTravelling)) : infected;
    }

    bool MutatesOn(int day) const { return mutationDays > 0 && day % mutationDays == 0; }
};

inline OptionType DifficultyOption()
{
    return {"difficulty",
            Phrase("Difficulty"),
            {{"easy", Phrase("Easy")}, {"normal", Phrase("Normal")}, {"hard", Phrase("Hard")}},
            "normal"};
}
}

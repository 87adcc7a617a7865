// The numbers and the upgrades of Response.
#pragma once

#include "games/cure/model/cure_game.h"
#include "games/cure/response/virus.h"

namespace cure
{
/// Sizes are in units; see Scale.
struct TeamNumbers
{
    int count = 3;
    int capacity = 40;  ///< The tenths of a unit that one heals in a day.
    int tracing = 25;   ///< The percent of contacts that are cut where any team is at work.
    int crossing = 5;   ///< The days from one end of the map to the other, after one to set out.
};

/// Trust is in thousandths of a point, and there are at most 100 points.
struct OrderNumbers
{
    int lockdown = 55;  ///< The percent of contacts that are cut, if all obey.
    int trust = 80'000;
    int recovery = 300;      ///< Trust, each day.
    int reward = 1000;       ///< Trust, for an outbreak that is stamped out.
    int price = 350;         ///< Trust, each day that a country is locked down.
    int priceOfAll = 3000;   ///< And this much more, times the country's share of the people.
    int incomeLost = 40;     ///< The thousandths that a lockdown costs, besides the country's share.
    int closedPercent = 25;  ///< What closed borders cost, as a percent of a lockdown.
};

struct FlareUpNumbers
{
    int first = 4;   ///< The outbreaks on day 0.
    int days = 10;   ///< From one flare-up to the next, on average.
    int growth = 1;  ///< The percent of the difficulty's `firstCases` by which they grow each day.
    int lastDay = 190;
    int hiddenUntil = 55;  ///< The units at which an outbreak that spreads unseen is found.
};

struct ResponseNumbers
{
    TeamNumbers teams;
    OrderNumbers orders;
    FlareUpNumbers flareUps;
};

/// `difficulty` is an index into the option's values.
Balance ResponseBalance(std::size_t difficulty, Virus virus);
ResponseNumbers ResponseNumbersOf(std::size_t difficulty, Virus virus);
}

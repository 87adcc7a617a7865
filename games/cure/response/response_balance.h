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
    int packing = 3;    ///< The further days that it takes to leave a laboratory.
};

/// Trust is in thousandths of a point, and there are at most 100 points.
struct OrderNumbers
{
    int lockdown = 55;  ///< The percent of contacts that are cut, if all obey.
    int trust = 80'000;
    int recovery = 300;       ///< Trust, each day.
    int reward = 1000;        ///< Trust, for an outbreak that is stamped out.
    int price = 350;          ///< Trust, each day that a country is locked down.
    int priceOfAll = 3000;    ///< And this much more, times the country's share of the people.
    int incomeLost = 40;      ///< The thousandths that a lockdown costs, besides the country's share.
    int closedPercent = 25;   ///< What closed borders cost, as a percent of a lockdown.
    std::optional<int> leak;  ///< As in Difficulty, if borders that are closed by order are tighter.
};

struct FlareUpNumbers
{
    int first = 4;   ///< The outbreaks on day 0.
    int days = 10;   ///< From one flare-up to the next, on average.
    int growth = 1;  ///< The percent of the difficulty's `firstCases` by which they grow each day.
    int lastDay = 190;
    std::optional<int> count;  ///< How many follow the first ones. With this, there is no last day.
    int hiddenUntil = 55;      ///< The units at which an outbreak that spreads unseen is found.
};

/// All that sets up a game.
struct ResponseNumbers
{
    Virus virus;
    Balance balance;
    TeamNumbers teams;
    OrderNumbers orders;
    FlareUpNumbers flareUps;
};

ResponseNumbers ResponseNumbersOf(const Setup& setup);

/// Changes the numbers by the virus's traits, and marks the upgrades that it resists.
void ApplyTraits(ResponseNumbers& numbers);
}

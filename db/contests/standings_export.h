// The standings of a contest or a season, for the screen, for paper and for other programs.
#pragma once

#include "db/contests/standings.h"
#include "db/sheets/sheet.h"

/// A column for each round or contest, with the result beside the points.
Sheet SheetToRead(const Standings& standings, Headings headings);
/// The points and the result have a column each, so that a spreadsheet can add up.
Sheet SheetToCompute(const Standings& standings, Headings headings);
std::string StandingsJson(const Standings& standings);

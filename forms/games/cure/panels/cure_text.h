// Cure's numbers and news as words.
#pragma once

#include "games/cure/model/cure_game.h"

#include <wx/window.h>

namespace cure
{
/// Such as "950", "12k", "4.5M" or "1.38bn".
wxString ShortCount(std::int64_t count);

/// "1,200 points"
wxString PointsText(std::int64_t points);
wxString CountryName(const CureGame& game, std::size_t country);

/// "87.6%"
wxString NeverIllText(const CureGame& game);

/// The same, and "<0.1%" for a share that is small but not none.
wxString ShareText(std::int64_t part, std::int64_t whole);

wxString PeopleText(const People& people);
/// A country's people, and for each way, whether it is closed and when it will be.
wxString BordersText(const CureGame& game, std::size_t country);

/// What there is to know of Classic's virus, and what wins against it.
wxString DifficultyText(const Difficulty& difficulty);

/// For panels that hold much: of one size on every platform, so that they fit a small screen.
wxFont SmallFont(const wxWindow& window);

/// Empty for what is too small to report, such as a bus route closing.
wxString NewsText(const CureGame& game, const News& news);
}

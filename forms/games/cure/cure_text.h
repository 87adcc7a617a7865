// Cure's numbers and news as words.
#pragma once

#include "games/cure/cure_game.h"

#include <wx/string.h>

namespace cure
{
/// "950", "12.3 thousand" as "12.3k", "4.5M", "1.38bn".
wxString ShortCount(std::int64_t count);

/// "1,234,567"
wxString FullCount(std::int64_t count);

/// "87.6%"
wxString NeverIllText(const CureGame& game);

/// Empty for what is too small to report, such as a bus route closing.
wxString NewsText(const CureGame& game, const News& news);

wxString BranchTitle(Branch branch);
std::string BranchArt(Branch branch);
}

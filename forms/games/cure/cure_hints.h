// The line of advice above the map.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/play/key_map.h"

#include <wx/string.h>

namespace cure
{
struct Advice
{
    wxString text;
    wxString prompt;  ///< A few words for the map, beside `country`.
    std::size_t country = 0;
};

/// It follows from how the game stands, so it never has to be dismissed. A newcomer is told more.
Advice AdviceFor(const Commander& commander, const KeyMap& keys, Status settled, bool isNewcomer);
}

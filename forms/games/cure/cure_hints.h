// The line of advice above the map.
#pragma once

#include "forms/games/cure/panels/commander.h"
#include "forms/play/key_map.h"

#include <wx/string.h>

namespace cure
{
/// It follows from how the game stands, so it never has to be dismissed.
wxString AdviceFor(const Commander& commander, const KeyMap& keys, Status settled);
}

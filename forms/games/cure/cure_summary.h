// How a game of Cure went, for the result dialog.
#pragma once

#include "games/cure/cure_game.h"

#include <wx/window.h>

namespace cure
{
/// The chart of the whole outbreak, over the purchases that are numbered in it.
wxWindow* NewCureSummary(wxWindow* parent, const std::function<const CureGame&()>& getGame);
}

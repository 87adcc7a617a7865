// How a game of Cure went, for the result dialog.
#pragma once

#include "games/cure/model/cure_game.h"

#include <wx/window.h>

namespace cure
{
/// What decided the game, the chart of it, and the purchases that are numbered in it.
wxWindow* NewCureSummary(wxWindow* parent, const std::function<const CureGame&()>& getGame);
}

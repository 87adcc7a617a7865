// Hand In, for the current player.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// It asks for a folder only if it knows none that can be written to, or if `asksFolder`. Then it says what
/// it has written.
void HandInAndTell(wxWindow* parent, AppContext& context, const Contest& contest, bool asksFolder);

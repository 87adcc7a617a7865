// Collect: merges a contest's folder of hand-ins, and reports by pupil and round.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// It asks for the folder only if the one that it knows is not there, or if `asksFolder`.
void Collect(wxWindow* parent, AppContext& context, const Contest& contest, bool asksFolder);
/// It does nothing if that folder is not there.
void CollectIfThere(wxWindow* parent, AppContext& context, const Contest& contest);

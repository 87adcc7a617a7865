// Collect: merges a contest's folder of hand-ins, and reports by pupil and round.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// It asks for the folder only if the one that it knows is not there, or if `asksFolder`.
void Collect(wxWindow* parent, AppContext& context, const Contest& contest, bool asksFolder);
/// Each of their folders once, if it is there.
void CollectWhatIsThere(wxWindow* parent, AppContext& context, const std::vector<Contest>& contests);

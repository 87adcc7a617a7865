// The questions that lead to a correction of the standings. Each gives none if it is cancelled.
#pragma once

#include "db/contests/standings.h"
#include "forms/widgets/app_context.h"

std::optional<Correction> AskRename(wxWindow* parent, const Standings& standings, const PlayerName& pupil);
std::optional<Correction> AskJoin(wxWindow* parent, const Standings& standings, const PlayerName& pupil);
std::optional<Correction> AskSplit(wxWindow* parent, const Standings& standings, const PlayerName& pupil);
/// Lists the pupil's runs, to watch one, or to leave it out.
std::optional<Correction> ShowRuns(wxWindow* parent, AppContext& context, const Standings& standings,
                                   const PlayerName& pupil);
/// With the id of the round's contest.
std::optional<std::pair<Correction, std::string>> AskRoundToDrop(wxWindow* parent,
                                                                 const Standings& standings);

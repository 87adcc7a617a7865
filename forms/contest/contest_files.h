// A contest's file and a pupil's results, as the windows open and save them.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// Throws InputError, naming the file.
Contest LoadContestFile(const std::filesystem::path& file, const GameTypes& games);
std::optional<std::filesystem::path> AskContestFile(wxWindow* parent);
/// Returns whether it was saved.
bool AskAndSaveContest(wxWindow* parent, const Contest& contest);

/// Asks whose results, if several have played here, and where to write them.
void AskAndHandIn(wxWindow* parent, AppContext& context, const Contest& contest);

/// The round's level, and those of its options that the window would not start with.
wxString RoundText(const ContestRound& round);

// A contest's file, as the windows open and save it.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// Throws InputError, naming the file.
Contest LoadContestFile(const std::filesystem::path& file, const GameTypes& games);
std::optional<std::filesystem::path> AskContestFile(wxWindow* parent);
/// Returns the file, if it was saved. It suggests `former`, or if that is a folder, a name in it.
std::optional<std::filesystem::path> AskAndSaveContest(wxWindow* parent, const Contest& contest,
                                                       const std::filesystem::path& former);

/// The round's level, and those of its options that the window would not start with.
wxString RoundText(const ContestRound& round);

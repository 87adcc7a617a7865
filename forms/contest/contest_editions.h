// Which edition of a contest holds on this PC, once its file has changed.
//
// A pupil's copy follows the file, so that a replaced round reaches those who have opened it already. A
// teacher's does so only on request, as pupils can write to the file.
#pragma once

#include "forms/widgets/app_context.h"
#include "games/core/contest/contest.h"

/// What the contest's file holds, if that is another edition of it.
std::optional<Contest> EditionInFile(wxWindow* parent, AppContext& context, const Contest& own);

/// What this PC holds, if it is the teacher's and has another edition than the one that has been opened.
std::optional<Contest> TeachersOwnEdition(AppContext& context, const Contest& opened);

/// Asks the teacher.
bool PrefersFilesEdition(wxWindow* parent, const Contest& own);

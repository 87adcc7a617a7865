// Asks for a folder of programs, and whether they may run.
#pragma once

#include "forms/bots/course_row.h"
#include "forms/programs/schedule.h"

/// For the game that is chosen there. None if the user says no. Throws InputError.
std::optional<TournamentPlan> AskForTournament(wxWindow* parent, CourseRow& course,
                                               const std::filesystem::path& firstShown);

// Starts the program with windows.
#pragma once

#include "forms/game_form/form_type.h"

/// The form of each game, from catalogue.cpp.
FormTypes AllForms();

/// Runs once the first window is open. What it returns lives until the program ends.
using Attach = std::function<std::shared_ptr<void>(AppContext&)>;

/// Returns the exit status. Tests and benchmarks attach themselves to the real program.
int RunFormcade(int count, char** words, FormTypes forms, const Attach& attach = {});

/// Saves the results and stars that a stopped program has left. Returns what the player must be told.
std::vector<wxString> SaveWhatWasLeft(AppContext& context);

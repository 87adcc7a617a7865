// Larger things that are kept in the settings: a window's size, and the last choice of game.
#pragma once

#include "forms/common/settings.h"
#include "games/core/choice.h"

#include <wx/toplevel.h>

/// Gives a window the program's icon and its last size (or `usual`, in device-independent pixels), made to
/// fit the screen. Its size is remembered when it closes.
void PlaceWindow(wxTopLevelWindow& window, Settings& settings, const std::string& key, wxSize usual);
void SetProgramIcon(wxTopLevelWindow& window);

/// Only a shipped or a generated level is remembered, and never a seed.
void RememberChoice(Settings& settings, const GameType& game, const Choice& choice);
Choice LastChoice(const Settings& settings, const GameType& game);

/// Today's local date, as 20260131.
int Today();

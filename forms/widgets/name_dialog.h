// Asks who is playing.
#pragma once

#include "forms/widgets/app_context.h"

/// The name that is typed or picked becomes the current player's. Returns false if the dialog is cancelled.
bool AskPlayerName(wxWindow* parent, AppContext& context);

/// The newest first. Empty if the database cannot be read.
std::vector<PlayerName> RecentPlayers(AppContext& context, int most);

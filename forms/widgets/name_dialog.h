// Asks who is playing.
#pragma once

#include "forms/widgets/app_context.h"

/// The name that is typed or picked becomes the current player's. Returns false if the dialog is cancelled.
bool AskPlayerName(wxWindow* parent, AppContext& context);

/// For a name that has been typed: if nobody has it, asks whether it is the current player's own, and then
/// renames them.
/// Returns false if the question is cancelled.
bool OfferToRename(wxWindow* parent, AppContext& context, const PlayerName& typed);

/// The newest first. Empty if the database cannot be read.
std::vector<PlayerName> RecentPlayers(AppContext& context, int most);

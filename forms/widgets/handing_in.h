// Writes a player's hand-in, for the Contests window and after each game of a round.
#pragma once

#include "db/contests/attempts.h"
#include "forms/widgets/app_context.h"

Workstation ThisWorkstation();

/// Into that folder, which it makes if need be. Returns the file. Throws if it cannot be written.
std::filesystem::path WriteHandIn(wxWindow* parent, AppContext& context, const Contest& contest,
                                  const PlayerName& player, const std::filesystem::path& folder);

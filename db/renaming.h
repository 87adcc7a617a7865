// Giving saved scores to another name, as when a newcomer first types one.
#pragma once

#include "db/database.h"
#include "db/player_name.h"

#include <vector>

/// Their stars go along, and their replays then name the new player. A score that has been deleted is passed
/// over.
void RenameScores(Database& database, const std::vector<std::string>& uids, const PlayerName& name);

/// The same for all that a player has earned in a window, and for their unfinished games.
void RenamePlayer(Database& database, const PlayerName& oldName, const PlayerName& newName);

// The file that a pupil hands in.
#pragma once

#include "db/database.h"
#include "db/player_name.h"
#include "games/core/contest/contest.h"

/// Writes a small database that holds the contest, that player's scores in it with their replays, and nothing
/// else. Returns how many scores. Throws StoreError.
int HandIn(Database& database, const Contest& contest, const PlayerName& player,
           const std::filesystem::path& file);

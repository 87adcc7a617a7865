// The file that a pupil hands in.
#pragma once

#include "db/contests/attempts.h"

/// Writes a small database that holds the contest, that player's attempts in it with their replays, and where
/// they come from, and nothing else. Returns how many scores. Throws StoreError.
int HandIn(Database& database, const Contest& contest, const PlayerName& player, const Workstation& from,
           const std::filesystem::path& file);

/// It differs for each contest, pupil, PC and login. `token` stands for the data folder, so that a PC which
/// forgets its scores overnight does not write over yesterday's file.
std::filesystem::path HandInName(const Contest& contest, const PlayerName& player, const Workstation& from,
                                 const std::string& token);

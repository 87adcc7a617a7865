// Brings into a database what another file holds, before that file is replaced.
#pragma once

#include "db/database_file.h"

struct Rescued
{
    int added = 0;         ///< The scores that the successor lacked.
    int deleted = 0;       ///< Those that the successor had, and that the player has deleted in the file.
    bool isWhole = false;  ///< The file was sound, and nothing that it holds will be missed.
};

/// Takes the scores, with their replays and stars, the unsaved results, and the contests with all that
/// belongs to them, in one transaction. Of a damaged file it takes what can be read. The file is not changed.
/// Throws if it is busy, out of reach or from a newer version.
Rescued RescueFrom(const std::filesystem::path& file, SQLite::Database& successor);

/// Two files with the same text here have had the same changes.
std::string RevisionOf(SQLite::Database& connection);

// Replays as the database holds them: compressed, and with each level stored once for all that use it.
#pragma once

#include <cstdint>
#include <string>

namespace SQLite
{
class Database;
}

/// Returns the recording's id. Triggers delete it with the row that refers to it.
std::int64_t StoreRecording(SQLite::Database& connection, const std::string& replay);
/// The replay that was stored, byte for byte. Throws SQLite::Exception if it is damaged.
std::string LoadRecording(SQLite::Database& connection, std::int64_t id);
/// Checks the compressed data's sums, which SQLite's own check knows nothing of. Throws like LoadRecording.
void RequireWholeRecordings(SQLite::Database& connection);

// Replays as the database holds them: compressed, and with each level stored once for all that use it.
//
// This format is frozen. Migrations 005 and 007 call StoreRecording and LoadRecording, so a change here would
// change what they do to an old database. A new format needs new functions, and a migration to it.
#pragma once

#include "db/sql.h"

#include <cstdint>
#include <map>
#include <string>

/// Returns the recording's id. Triggers delete it with the row that refers to it.
std::int64_t StoreRecording(SQLite::Database& connection, const std::string& replay);
/// The replay that was stored, byte for byte. Throws SQLite::Exception if it is damaged.
std::string LoadRecording(SQLite::Database& connection, std::int64_t id);
/// Checks the compressed data's sums, which SQLite's own check knows nothing of. Throws like LoadRecording.
void RequireWholeRecordings(SQLite::Database& connection);

/// Copies recordings from one database to another without compressing them again.
class RecordingCopier
{
public:
    RecordingCopier(SQLite::Database& from, SQLite::Database& to);

    /// Returns the copy's id. Throws like LoadRecording.
    std::int64_t Copy(std::int64_t id);

private:
    SQLite::Database& m_to;
    Sql m_recording;
    Sql m_levelsOfRecording;
    Sql m_level;
    Sql m_insertRecording;
    Sql m_insertLink;
    std::map<std::int64_t, std::int64_t> m_copiedLevels;  ///< The copy's id for each original's.
};

/// Tells from a score's replay in which level its game began.
class FirstLevels
{
public:
    explicit FirstLevels(SQLite::Database& connection);

    /// Empty if the score has no replay, or the level no name.
    std::string NameFor(std::int64_t scoreId);

private:
    Sql m_levelOfScore;
    std::map<std::int64_t, std::string> m_names;  ///< By the level's id.
};

// The file formcade.lock, which lets one thread of one process change the data folder at a time.
#pragma once

#include "db/database_file.h"

/// It is a small SQLite file, as SQLite's locks hold between threads and on network drives, and end with
/// their process. It also keeps one number, the seal, for whoever holds the lock next.
class FolderLock
{
public:
    /// Waits for the lock. Throws SQLite::Exception.
    FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience);

    /// 0 if none was left.
    int Seal() { return m_connection.execAndGet("PRAGMA user_version"); }
    /// Leaves a new seal, and lets go of the lock.
    void Release(int seal);

private:
    void Take();

    SQLite::Database m_connection;
};

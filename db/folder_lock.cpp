#include "db/folder_lock.h"

FolderLock::FolderLock(const std::filesystem::path& folder, std::chrono::milliseconds patience)
    : m_connection(
          OpenDatabase(folder / "formcade.lock", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, patience))
{
    try
    {
        Take();
    }
    catch (const SQLite::Exception& error)
    {
        if (!SuggestsDamage(error))
            throw;
        std::filesystem::resize_file(folder / "formcade.lock", 0);
        Take();
    }
}

void FolderLock::Take()
{
    // Losing the seal costs only a check of the database, so it needs no journal.
    m_connection.exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; BEGIN EXCLUSIVE");
}

void FolderLock::Release(int seal)
{
    m_connection.tryExec("PRAGMA user_version = " + std::to_string(seal) + "; COMMIT");
}

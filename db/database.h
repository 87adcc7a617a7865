// The file formcade.db: access to it, its backups, and recovery when it is damaged.
#pragma once

#include "db/store_error.h"

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <vector>

namespace SQLite
{
class Database;
}

/// Each operation opens a connection of its own. So any thread may use a Database, and when one
/// running copy replaces a damaged file, no other goes on writing to the old one.
///
/// Operations throw StoreError. One that finds the file damaged sets it aside, restores the automatic
/// backup, leaves a notice and runs again.
class Database
{
public:
    using Work = std::function<void(SQLite::Database&)>;

    /// `patience` is how long an operation waits for another process's lock.
    Database(std::filesystem::path folder, std::chrono::milliseconds patience);

    const std::filesystem::path& Folder() const { return m_folder; }
    std::filesystem::path File() const { return m_folder / "formcade.db"; }
    std::filesystem::path AutomaticBackup() const { return m_folder / "formcade-backup.db"; }

    /// A database that does not exist yet reads as empty, and is not created.
    void Read(const Work& work);

    /// Runs the work in one transaction.
    void Write(const Work& work);

    enum class Outcome
    {
        Intact,
        MaybeRestored
    };

    /// Checks the whole database first, so that a backup is never a damaged one.
    Outcome BackUpTo(const std::filesystem::path& file);

    /// Renews the automatic backup: always while the database is small, and then daily.
    /// A failure keeps the older backup, and leaves a notice.
    Outcome RefreshAutomaticBackup();

    /// Runs the work on an up-to-date copy of another Formcade database, which is never changed.
    static void ReadOther(const std::filesystem::path& file, const Work& work);

    /// What the player has not been told yet.
    std::vector<std::string> TakeNotices();

private:
    void WithRecovery(const Work& work);
    void Connect(const Work& work) const;
    bool IsDamaged() const;
    void Recover();
    void KeepOrphanedBackup();
    void Notify(std::string notice);

    std::filesystem::path m_folder;
    std::chrono::milliseconds m_patience;
    std::recursive_mutex m_emptyMutex;
    std::shared_ptr<SQLite::Database> m_empty;  ///< Read in place of a file that does not exist yet.
    std::mutex m_noticesMutex;
    std::vector<std::string> m_notices;
};

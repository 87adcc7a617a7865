// The file formcade.db: reading it, changing it, and backing it up.
#pragma once

#include "db/mirror.h"
#include "games/core/support/failure.h"

#include <atomic>
#include <chrono>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

/// An operation has failed, and changed nothing. Its message says what happened and what to do.
class StoreError : public Failure
{
public:
    using Failure::Failure;
};

/// Each operation opens a connection of its own. So any thread may use a Database, and when one
/// running copy replaces a damaged file, no other goes on writing to the old one.
///
/// Operations throw StoreError. One that fails has both files checked and put right, with a notice, and runs
/// again. So its work should change nothing outside the database.
class Database
{
public:
    /// `patience` is how long an operation waits for another process's lock.
    Database(std::filesystem::path folder, std::chrono::milliseconds patience);

    const std::filesystem::path& Folder() const { return m_folder; }
    std::filesystem::path File() const { return m_folder / "formcade.db"; }
    const std::filesystem::path& AutomaticBackup() const { return m_mirror.File(); }

    /// Returns the work's value. A database that does not exist yet reads as empty, and is not created.
    template <class Query>
    auto Read(const Query& work)
    {
        std::optional<std::invoke_result_t<const Query&, SQLite::Database&>> value;
        RunRead([&](SQLite::Database& connection) { value.emplace(work(connection)); });
        return std::move(value).value();
    }

    /// Runs the work in one transaction, and then again on the mirror, so it must do the same each time.
    /// Returns its value from the main file, as a row's id may differ in the mirror.
    template <class Update>
    auto Write(const Update& work)
    {
        using Value = std::invoke_result_t<const Update&, SQLite::Database&>;
        if constexpr (std::is_void_v<Value>)
            RunWrite(work, work);
        else
        {
            std::optional<Value> value;
            RunWrite([&](SQLite::Database& connection) { value.emplace(work(connection)); }, work);
            return std::move(value).value();
        }
    }

    /// Reads both files through, and puts right what it finds. Otherwise damage that leaves a file's size and
    /// date as they were could give a wrong answer. It takes long, so call it on another thread than a
    /// window's.
    void Check();

    /// Checks the whole database first, so that a backup is never a damaged one.
    void BackUpTo(const std::filesystem::path& file);

    /// Throws StoreError if writing that file would replace the database or its mirror.
    void RefuseOwnFile(const std::filesystem::path& file) const;
    /// A temporary, up-to-date copy of another Formcade database, which is never changed.
    static SQLite::Database CopyOfOther(const std::filesystem::path& file,
                                        const std::function<bool()>& isStopped = {});

    /// What the player has not been told yet.
    std::vector<Message> TakeNotices();

private:
    using Work = Mirror::Work;

    enum class Trust
    {
        Seal,  ///< Files that are as the last writer left them are not read through.
        Nothing
    };

    void TryTwice(const std::function<void(Trust)>& operation);
    void RunRead(const Work& work);
    void RunWrite(const Work& change, const Work& repeat);
    /// Takes the folder's lock, and sees to it that the database and its mirror are sound and alike.
    /// Then it makes the change, if there is one, and has the mirror repeat it.
    void Change(Trust trust, const Work& change = {}, const Work& repeat = {});
    void ReadEmpty(const Work& work);
    SQLite::Database ConnectToRead(Trust trust);
    SQLite::Database Connect() const;
    void Notify(const Message& notice);

    std::filesystem::path m_folder;
    std::chrono::milliseconds m_patience;
    Mirror m_mirror;
    std::atomic<int> m_trustedSeal = 0;
    std::atomic<std::size_t> m_readRevision = 0;  ///< A hash of the one that was read last.

    std::recursive_mutex m_emptyMutex;
    std::shared_ptr<SQLite::Database> m_empty;  ///< Read in place of a file that does not exist yet.

    std::mutex m_noticesMutex;
    std::vector<Message> m_notices;
};

/// $FORMCADE_DATA_DIR, or else the per-user local data folder. Throws StoreError if the environment does not
/// say where that is.
std::filesystem::path DefaultDataFolder();

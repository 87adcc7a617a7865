#include "db/database.h"

#include "db/database_file.h"
#include "db/folder_lock.h"
#include "db/rescue.h"
#include "games/core/support/files.h"

#include <algorithm>
#include <sqlite3.h>
#include <utility>

namespace fs = std::filesystem;

namespace
{
bool IsAmong(const std::exception& error, std::initializer_list<int> codes)
{
    const auto* own = dynamic_cast<const SQLite::Exception*>(&error);
    return own != nullptr && std::ranges::count(codes, own->getErrorCode()) > 0;
}

/// Returns false if the operation has failed because nothing can be written. The scores can still be read.
bool UnlessUnwritable(const std::function<void()>& operation)
{
    try
    {
        operation();
        return true;
    }
    catch (const SQLite::Exception& error)
    {
        if (!IsAmong(error, {SQLITE_READONLY, SQLITE_CANTOPEN, SQLITE_FULL}))
            throw;
        return false;
    }
}
}

Database::Database(fs::path folder, std::chrono::milliseconds patience)
    : m_folder(std::move(folder)), m_patience(patience),
      m_mirror(File(), patience, [this](const Message& notice) { Notify(notice); })
{
}

/// Damage can leave a file's size and date as they were, and then shows only when a statement meets it, as
/// nearly any error.
void Database::TryTwice(const std::function<void(Trust)>& operation)
{
    ExplainingFailure(File(), [&] {
        try
        {
            operation(Trust::Seal);
        }
        catch (const std::runtime_error& error)
        {
            if (IsAmong(error, {SQLITE_BUSY, SQLITE_LOCKED, SQLITE_FULL}))
                throw;
            operation(Trust::Nothing);
        }
    });
}

void Database::RunRead(const Work& work)
{
    TryTwice([&](Trust trust) {
        if (!fs::exists(File()) && !fs::exists(AutomaticBackup()))
            return ReadEmpty(work);
        SQLite::Database connection = ConnectToRead(trust);
        work(connection);
    });
}

SQLite::Database Database::ConnectToRead(Trust trust)
{
    std::optional<SQLite::Database> connection;
    const auto connect = [&] { return UnlessUnwritable([&] { connection = Connect(); }); };
    const auto revision = [&] { return std::hash<std::string>()(RevisionOf(connection.value())); };
    // Nothing is checked, and no lock taken, while the files are as they were at the last read. A date is too
    // coarse to tell that by itself.
    if (trust == Trust::Seal && m_mirror.Seal() == m_trustedSeal && connect() && revision() == m_readRevision)
        return std::move(connection).value();

    connection.reset();
    if ((UnlessUnwritable([&] { Change(trust); }) || trust == Trust::Seal) && connect())
    {
        m_readRevision = revision();
        return std::move(connection).value();
    }
    // What is older, damaged or missing cannot be put right where it is, so a copy is read.
    return CopyOfOther(IsSoundFile(File()) || !fs::exists(AutomaticBackup()) ? File() : AutomaticBackup());
}

/// Only looking at the scores should leave no files behind, in a folder that may not even be writable.
void Database::ReadEmpty(const Work& work)
{
    const std::lock_guard lock(m_emptyMutex);
    if (!m_empty)
    {
        auto empty = std::make_shared<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
        Migrate(*empty);
        m_empty = std::move(empty);
    }
    work(*m_empty);
}

void Database::RunWrite(const Work& change, const Work& repeat)
{
    TryTwice([&](Trust trust) { Change(trust, change, repeat); });
}

void Database::Change(Trust trust, const Work& change, const Work& repeat)
{
    fs::create_directories(m_folder);
    FolderLock lock(m_folder, m_patience);
    // The seal in the lock is the last writer's, whichever process that was.
    bool isInStep = (trust == Trust::Seal && lock.Seal() == m_mirror.Seal() && m_mirror.IsInStep()) ||
                    m_mirror.Reconcile();
    if (change)
        isInStep = m_mirror.Change(change, repeat, isInStep);

    // A mirror that has fallen behind gets no seal, so that the next writer renews it.
    m_trustedSeal = m_mirror.Seal();
    lock.Release(isInStep ? m_trustedSeal.load() : 0);
}

void Database::Check()
{
    // The copies are checked without the lock, so that nobody waits for that.
    const auto isSound = [](const fs::path& file) {
        return !fs::exists(file) || SoundCopyOf(file).has_value();
    };
    TryTwice([&](Trust trust) {
        if (trust == Trust::Nothing || !isSound(File()) || !isSound(AutomaticBackup()))
            UnlessUnwritable([&] { Change(Trust::Nothing); });
    });
}

SQLite::Database Database::Connect() const
{
    SQLite::Database connection = OpenDatabase(File(), SQLite::OPEN_READWRITE, m_patience);
    Migrate(connection);
    return connection;
}

void Database::RefuseOwnFile(const fs::path& file) const
{
    std::error_code ignored;
    if (fs::equivalent(file, File(), ignored) || fs::equivalent(file, AutomaticBackup(), ignored))
        throw StoreError(Message("That file is the database itself. Choose another name."));
}

void Database::BackUpTo(const fs::path& file)
{
    RefuseOwnFile(file);
    ExplainingFailure(File(), [&] {
        Change(Trust::Nothing);
        SQLite::Database source = Connect();
        source.exec("BEGIN; SELECT number FROM revision");  // so that a lock is blamed on the right file
        ExplainingFailure(file, [&] { CopyDatabase(source, file); });
    });
}

/// Migrating writes, and the file may be a pupil's only copy, or on a stick that is read-only.
SQLite::Database Database::CopyOfOther(const fs::path& file, const std::function<bool()>& isStopped)
{
    std::optional<SQLite::Database> copy;
    ExplainingFailure(file, [&] {
        if (fs::file_size(file) > 0)  // which also tells of a missing file in better words than SQLite's
            copy = SoundCopyOf(file, isStopped);
    });
    if (!copy)
        throw StoreError(
            Message("%s is not a Formcade backup or results file, or is damaged.", PathToUtf8(file)));
    return std::move(*copy);
}

void Database::Notify(const Message& notice)
{
    const std::lock_guard lock(m_noticesMutex);
    if (std::ranges::count(m_notices, notice) == 0)  // a lasting fault comes up at every autosave
        m_notices.push_back(notice);
}

std::vector<Message> Database::TakeNotices()
{
    const std::lock_guard lock(m_noticesMutex);
    return std::exchange(m_notices, {});
}

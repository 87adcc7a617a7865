#include "db/database.h"

#include "db/database_file.h"
#include "db/folder_lock.h"
#include "games/core/support/files.h"

#include <algorithm>
#include <sqlite3.h>
#include <utility>

namespace fs = std::filesystem;

namespace
{
/// Damage can leave a file's size and date as they were, and then shows only when a statement meets it.
void RetryingOnDamage(const std::function<void()>& first, const std::function<void()>& second)
{
    try
    {
        first();
    }
    catch (const SQLite::Exception& error)
    {
        if (!SuggestsDamage(error))
            throw;
        second();
    }
}

/// Returns false if the operation has failed because the folder cannot be written to. It can still be read.
bool UnlessReadOnly(const std::function<void()>& operation)
{
    try
    {
        operation();
        return true;
    }
    catch (const SQLite::Exception& error)
    {
        if (error.getErrorCode() != SQLITE_READONLY && error.getErrorCode() != SQLITE_CANTOPEN)
            throw;
        return false;
    }
}
}

Database::Database(fs::path folder, std::chrono::milliseconds patience)
    : m_folder(std::move(folder)), m_patience(patience),
      m_mirror(File(), [this](const Message& notice) { Notify(notice); })
{
}

void Database::RunRead(const Work& work)
{
    const auto read = [&] {
        std::optional<SQLite::Database> connection;
        if (!UnlessReadOnly([&] { connection.emplace(Connect()); }))
            connection.emplace(CopyOfOther(File()));  // it is older, and cannot be upgraded where it is
        work(connection.value());
    };
    ExplainingFailure(File(), [&] {
        if (!fs::exists(File()))
            return ReadEmpty(work);
        RetryingOnDamage(
            [&] {
                // Checking both files takes long, so it is done only when somebody else has touched them.
                if (m_mirror.Seal() != m_trustedSeal)
                    UnlessReadOnly([&] { Change(Check::IfUnsealed); });
                read();
            },
            [&] {
                Change(Check::Always);
                read();
            });
    });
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
    ExplainingFailure(File(), [&] {
        fs::create_directories(m_folder);
        RetryingOnDamage([&] { Change(Check::IfUnsealed, change, repeat); },
                         [&] { Change(Check::Always, change, repeat); });
    });
}

void Database::Change(Check check, const Work& change, const Work& repeat)
{
    FolderLock lock(m_folder, m_patience);
    // The seal in the lock is the last writer's, whichever process that was.
    const bool isTrusted =
        check == Check::IfUnsealed && lock.Seal() == m_mirror.Seal() && m_mirror.IsInStep(m_patience);
    if (!isTrusted)
        m_mirror.RestoreIfDamaged();

    bool isMirrored = isTrusted;
    if (!isTrusted || change)
    {
        SQLite::Database connection = Connect();
        // The mirror can repeat a change only if it starts from the same content.
        isMirrored = isTrusted || m_mirror.Renew(connection);
        if (change)
        {
            Revise(connection, change);
            isMirrored = isMirrored && m_mirror.Repeat(repeat, connection);
        }
    }

    // A mirror that has fallen behind gets no seal, so that the next writer renews it.
    m_trustedSeal = m_mirror.Seal();
    lock.Release(isMirrored ? m_trustedSeal.load() : 0);
}

SQLite::Database Database::Connect() const
{
    SQLite::Database connection =
        OpenDatabase(File(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, m_patience);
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
        fs::create_directories(m_folder);
        Change(Check::Always);
        SQLite::Database source = Connect();
        source.exec("BEGIN; SELECT number FROM revision");  // so that a lock is blamed on the right file
        ExplainingFailure(file, [&] { CopyDatabase(source, file); });
    });
}

/// Migrating writes, and the file may be a pupil's only copy, or on a stick that is read-only.
SQLite::Database Database::CopyOfOther(const fs::path& file)
{
    SQLite::Database copy("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    ExplainingFailure(file, [&] {
        const auto refuse = [&] {
            throw StoreError(
                Message("%s is not a Formcade backup or results file, or is damaged.", PathToUtf8(file)));
        };
        if (fs::file_size(file) == 0)  // SQLite would take it for a new database
            refuse();
        SQLite::Database other = OpenDatabase(file, SQLite::OPEN_READONLY);
        if (!IsSound(other))
            refuse();
        CopyDatabase(other, copy);
        Migrate(copy);
    });
    return copy;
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

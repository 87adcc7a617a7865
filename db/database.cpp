#include "db/database.h"

#include "db/schema.h"
#include "games/core/support/files.h"

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>
#include <thread>
#include <utility>

namespace fs = std::filesystem;

namespace
{
SQLite::Database Open(const fs::path& file, int flags,
                      std::chrono::milliseconds patience = std::chrono::seconds(1))
{
    // An absolute path can never be taken for ":memory:" or a "file:" address. A connection never leaves
    // its thread, so it needs no lock.
    return {PathToUtf8(fs::absolute(file)), flags | SQLite::OPEN_NOMUTEX, static_cast<int>(patience.count())};
}

bool IsSoundFile(const fs::path& file)
{
    SQLite::Database connection = Open(file, SQLite::OPEN_READWRITE);
    return fs::file_size(file) > 0 && IsSound(connection);
}

fs::path WithSuffix(fs::path path, std::string_view suffix)
{
    return path += suffix;
}

fs::path UnusedFile(const fs::path& folder, const std::string& stem)
{
    fs::path file;
    for (int number = 1; file.empty() || fs::exists(file); ++number)
        file = folder / (stem + std::to_string(number) + ".db");
    return file;
}

/// Windows refuses to replace a file while another process, or a virus scanner, so much as looks at it.
void RenamePatiently(const fs::path& from, const fs::path& to)
{
    for (int tries = 0; tries < 20; ++tries)
    {
        std::error_code error;
        fs::rename(from, to, error);
        if (!error)
            return;
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
    }
    fs::rename(from, to);
}

std::string Explanation(const SQLite::Exception& error, const fs::path& file)
{
    const std::string name = PathToUtf8(file);
    switch (error.getErrorCode())
    {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return "The database " + name + " is busy: another program is using it. Try again in a moment.";
    case SQLITE_FULL: return "The disk that holds " + name + " is full. Free some space, then try again.";
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return "Formcade cannot write to " + name +
               ". Check that the file and its folder are not read-only, then try again.";
    case SQLITE_IOERR:
        return "The disk that holds " + name + " is full or failing. Check it, then try again.";
    default: return "Formcade cannot use " + name + ": " + error.what() + ".";
    }
}

/// Runs an operation on a file, and turns its failure into a StoreError.
void Explained(const fs::path& file, const std::function<void()>& operation)
{
    try
    {
        operation();
    }
    catch (const SQLite::Exception& error)
    {
        throw StoreError(Explanation(error, file));
    }
    catch (const fs::filesystem_error& error)
    {
        throw StoreError("Formcade cannot use " + PathToUtf8(file) + ": " + error.code().message() +
                         ". Check the folder, then try again.");
    }
}
}

Database::Database(fs::path folder, std::chrono::milliseconds patience)
    : m_folder(std::move(folder)), m_patience(patience)
{
}

void Database::Read(const Work& work)
{
    Explained(File(), [&] {
        if (fs::exists(File()))
        {
            WithRecovery(work);
            return;
        }
        const std::lock_guard lock(m_emptyMutex);
        if (!m_empty)
        {
            auto empty = std::make_shared<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
            Migrate(*empty);
            m_empty = std::move(empty);
        }
        work(*m_empty);
    });
}

void Database::Write(const Work& work)
{
    Explained(File(), [&] {
        fs::create_directories(m_folder);
        if (fs::exists(AutomaticBackup()) && !fs::exists(File()))
            KeepOrphanedBackup();
        WithRecovery([&](SQLite::Database& connection) {
            WriteTransaction transaction(connection);
            work(connection);
            transaction.Commit();
        });
    });
}

void Database::WithRecovery(const Work& work)
{
    // SQLite would take a file cut to nothing for a new database.
    if (fs::exists(AutomaticBackup()) && fs::is_regular_file(File()) && fs::is_empty(File()))
        Recover();
    try
    {
        Connect(work);
    }
    catch (const SQLite::Exception& error)
    {
        const int code = error.getErrorCode();
        if (code != SQLITE_CORRUPT && code != SQLITE_NOTADB && code != SQLITE_ERROR)
            throw;
        if (IsDamaged())  // otherwise another running copy has just replaced it
            Recover();
        Connect(work);
    }
}

void Database::Connect(const Work& work) const
{
    SQLite::Database connection = Open(File(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE, m_patience);
    Migrate(connection);
    connection.exec("PRAGMA foreign_keys = ON");
    work(connection);
}

bool Database::IsDamaged() const
{
    return fs::exists(File()) && !IsSoundFile(File());
}

/// The database may have been deleted on purpose, so it is not restored. But the new one must not be backed
/// up over the old.
void Database::KeepOrphanedBackup()
{
    const fs::path aside = UnusedFile(m_folder, "formcade-backup-");
    fs::rename(AutomaticBackup(), aside);
    Notify("The database was missing, so a new one has been started. To get the old scores back, merge " +
           PathToUtf8(aside) + " in the High Scores window.");
}

void Database::Recover()
{
    const fs::path aside = UnusedFile(m_folder, "formcade-damaged-");

    // The replacement is made ready first, so that a full disk stops the recovery before anything has moved.
    const fs::path draft = WithSuffix(File(), ".part");
    const bool canRestore = fs::exists(AutomaticBackup()) && IsSoundFile(AutomaticBackup());
    fs::remove(draft);
    if (canRestore)
        fs::copy_file(AutomaticBackup(), draft);

    fs::rename(File(), aside);
    if (fs::exists(WithSuffix(File(), "-journal")))
        fs::rename(WithSuffix(File(), "-journal"), WithSuffix(aside, "-journal"));
    if (canRestore)
        fs::rename(draft, File());
    Notify("The database was damaged. It has been set aside as " + PathToUtf8(aside) +
           (canRestore ? ", and the last automatic backup has been restored."
                       : ". There was no usable automatic backup, so a new database has been started."));
}

Database::Outcome Database::BackUpTo(const fs::path& file)
{
    std::error_code ignored;
    if (fs::equivalent(file, File(), ignored))
        throw StoreError("That file is the database itself. Choose another name for the backup.");

    Outcome outcome = Outcome::Intact;
    // Holding the write lock keeps two running copies from sharing the draft.
    Write([&](SQLite::Database&) {
        SQLite::Database source = Open(File(), SQLite::OPEN_READONLY, m_patience);
        if (!IsSound(source))
        {
            outcome = Outcome::MaybeRestored;
            throw SQLite::Exception("it is damaged", SQLITE_CORRUPT);
        }
        Explained(file, [&] {
            const fs::path draft = WithSuffix(file, ".part");
            fs::remove(draft);
            {
                SQLite::Database copy = Open(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
                copy.exec("PRAGMA journal_mode = OFF");
                SQLite::Backup(copy, source).executeStep();
            }
            RenamePatiently(draft, file);
        });
    });
    return outcome;
}

Database::Outcome Database::RefreshAutomaticBackup()
{
    constexpr std::uintmax_t small = 4U << 20U;
    std::error_code missing;
    const auto made = fs::last_write_time(AutomaticBackup(), missing);
    const bool isRecent = !missing && fs::file_time_type::clock::now() - made < std::chrono::hours(24);
    if (isRecent && fs::file_size(File(), missing) > small)
        return Outcome::Intact;
    try
    {
        return BackUpTo(AutomaticBackup());
    }
    catch (const StoreError& error)
    {
        Notify(std::string("The automatic backup could not be renewed. ") + error.what());
        return Outcome::MaybeRestored;
    }
}

void Database::ReadOther(const fs::path& file, const Work& work)
{
    Explained(file, [&] {
        const auto refuse = [&] {
            throw StoreError(PathToUtf8(file) + " is not a Formcade backup, or is damaged.");
        };
        if (fs::file_size(file) == 0)
            refuse();
        SQLite::Database other = Open(file, SQLite::OPEN_READONLY);
        if (!IsSound(other))
            refuse();
        SQLite::Database copy("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        SQLite::Backup(copy, other).executeStep();
        Migrate(copy);
        work(copy);
    });
}

void Database::Notify(std::string notice)
{
    const std::lock_guard lock(m_noticesMutex);
    m_notices.push_back(std::move(notice));
}

std::vector<std::string> Database::TakeNotices()
{
    const std::lock_guard lock(m_noticesMutex);
    return std::exchange(m_notices, {});
}

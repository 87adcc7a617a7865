#include "db/database_file.h"

#include "db/database.h"
#include "games/core/support/files.h"

#include <SQLiteCpp/Backup.h>
#include <boost/scope_exit.hpp>
#include <sqlite3.h>

namespace fs = std::filesystem;

namespace
{
Message Explanation(const SQLite::Exception& error, const fs::path& file)
{
    const std::string name = PathToUtf8(file);
    switch (error.getErrorCode())
    {
    case SQLITE_BUSY:
    case SQLITE_LOCKED:
        return Message("The database %s is busy: another program is using it. Try again in a moment.", name);
    case SQLITE_FULL:
        return Message("The disk that holds %s is full. Free some space, then try again.", name);
    case SQLITE_READONLY:
    case SQLITE_CANTOPEN:
    case SQLITE_PERM:
        return Message("Formcade cannot write to %s. Check that the file and its folder are not read-only, "
                       "then try again.",
                       name);
    case SQLITE_IOERR:
        return Message("The disk that holds %s is full or failing. Check it, then try again.", name);
    default: return Message("Formcade cannot use %s: %s.", name, Phrase(error.what()));
    }
}
}

SQLite::Database OpenDatabase(const fs::path& file, int flags, std::chrono::milliseconds patience)
{
    // A rooted path can never be taken for ":memory:" or a "file:" address. One that is rooted already is
    // left alone, as MinGW would put a drive in front of a network folder.
    const fs::path rooted = file.has_root_directory() ? file : fs::absolute(file);
    // No two threads use a connection at once, so it needs no mutex.
    return {PathToUtf8(rooted), flags | SQLite::OPEN_NOMUTEX, static_cast<int>(patience.count())};
}

SQLite::Database TemporaryDatabase()
{
    SQLite::Database connection("", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE | SQLite::OPEN_NOMUTEX);
    // It may be given a file from elsewhere, in which a view can be an endless query. Our schema has none.
    sqlite3_db_config(connection.getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    return connection;
}

bool SuggestsDamage(const SQLite::Exception& error)
{
    const int code = error.getErrorCode();
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR ||
           code == SQLITE_CONSTRAINT;
}

void CopyDatabase(SQLite::Database& source, SQLite::Database& copy)
{
    if (const int status = SQLite::Backup(copy, source).executeStep(); status != SQLITE_DONE)
        throw SQLite::Exception("it is locked", status);
}

void CopyDatabase(SQLite::Database& source, const fs::path& file, const std::function<void()>& makeWay)
{
    const fs::path draft = fs::path(file) += ".part";
    fs::remove(draft);
    BOOST_SCOPE_EXIT_ALL(&draft)
    {
        std::error_code ignored;
        fs::remove(draft, ignored);  // or it would keep the last room on a full disk
    };
    {
        SQLite::Database copy = OpenDatabase(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
        copy.exec("PRAGMA journal_mode = OFF");
        CopyDatabase(source, copy);
    }
    if (makeWay)
        makeWay();
    RenamePatiently(draft, file);
}

void ExplainingFailure(const fs::path& file, const std::function<void()>& operation)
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
        throw StoreError(Message("Formcade cannot use %s: %s. Check the folder, then try again.",
                                 PathToUtf8(file), SystemCause(error.code())));
    }
}

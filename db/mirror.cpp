#include "db/mirror.h"

#include "db/database_file.h"
#include "db/sql.h"
#include "games/core/support/files.h"

#include <SQLiteCpp/Transaction.h>
#include <boost/container_hash/hash.hpp>

namespace fs = std::filesystem;

namespace
{
fs::path UnusedFile(const fs::path& beside, const std::string& stem)
{
    fs::path file = beside;
    for (int number = 1; fs::exists(file); ++number)
        file.replace_filename(stem + std::to_string(number) + ".db");
    return file;
}

std::int64_t RevisionOf(SQLite::Database& connection)
{
    return connection.tableExists("revision")
               ? connection.execAndGet("SELECT number FROM revision").getInt64()
               : 0;
}

Message ScoresHeldBy(SQLite::Database& connection)
{
    Sql scores(connection, "SELECT count(*), min(played_at), max(played_at) FROM scores");
    scores.executeStep();
    const std::int64_t count = scores.getColumn(0).getInt64();
    const auto date = [&](int column) { return Dated(UnixTimeOf(scores.getColumn(column).getInt64())); };
    if (count <= 1)
        return count == 0 ? Message("It holds no scores.") : Message("It holds 1 score, from %s.", date(1));
    return Message(Plural("It holds %s score, from %s to %s.", "It holds %s scores, from %s to %s."), count,
                   date(1), date(2));
}
}

void Revise(SQLite::Database& connection, const Mirror::Work& work)
{
    connection.exec("PRAGMA foreign_keys = ON");
    // It takes the write lock at once, as turning a read into a write would fail instead of waiting.
    SQLite::Transaction transaction(connection, SQLite::TransactionBehavior::IMMEDIATE);
    work(connection);
    connection.exec("UPDATE revision SET number = number + 1");
    transaction.commit();
}

Mirror::Mirror(fs::path original, Notify notify)
    : m_original(std::move(original)), m_file(fs::path(m_original).replace_filename("formcade-backup.db")),
      m_notify(std::move(notify))
{
}

int Mirror::Seal() const
{
    std::size_t hash = 0;
    std::error_code missing;
    for (const fs::path& file : {m_original, m_file})
    {
        boost::hash_combine(hash, fs::file_size(file, missing));
        boost::hash_combine(hash, fs::last_write_time(file, missing).time_since_epoch().count());
    }
    return 1 + static_cast<int>(hash % 1'000'000'007);
}

bool Mirror::IsInStep(std::chrono::milliseconds patience) const
{
    SQLite::Database original = OpenDatabase(m_original, SQLite::OPEN_READWRITE, patience);
    SQLite::Database mirror = OpenDatabase(m_file, SQLite::OPEN_READWRITE, patience);
    return RevisionOf(original) == RevisionOf(mirror);
}

void Mirror::RestoreIfDamaged()
{
    const bool hasMirror = fs::exists(m_file);
    if (!fs::exists(m_original))
    {
        if (hasMirror)  // it may have been deleted on purpose
            SetAside(Message("The database was missing, so a new one has been started."));
    }
    else if (!IsSoundFile(m_original) && (hasMirror || !fs::is_empty(m_original)))
        Restore();
}

void Mirror::Restore()
{
    const bool canRestore = IsSoundFile(m_file);

    // The original keeps its name until it is replaced, so a kill at any point leaves it to be found again.
    const fs::path aside = UnusedFile(m_original, "formcade-damaged-");
    fs::copy_file(m_original, aside);
    if (const fs::path journal = fs::path(m_original) += "-journal"; fs::exists(journal))
        RenamePatiently(journal, fs::path(aside) += "-journal");

    if (canRestore)
    {
        SQLite::Database mirror = OpenDatabase(m_file, SQLite::OPEN_READWRITE);
        CopyDatabase(mirror, m_original);
        m_notify(Message("The database was damaged. It has been set aside as %s, and the automatic backup "
                         "has been restored. %s",
                         PathToUtf8(aside), ScoresHeldBy(mirror)));
        return;
    }
    if (fs::exists(m_file))
        RenamePatiently(m_file, UnusedFile(m_original, "formcade-damaged-"));
    fs::remove(m_original);
    m_notify(Message("The database was damaged. It has been set aside as %s. There was no usable automatic "
                     "backup, so a new database has been started.",
                     PathToUtf8(aside)));
}

void Mirror::SetAside(const Message& reason)
{
    IsSoundFile(m_file);  // which rolls back a journal that would be left behind
    const fs::path aside = UnusedFile(m_file, "formcade-backup-");
    RenamePatiently(m_file, aside);
    m_notify(Message("%s To get the old scores back, merge %s in the High Scores window.", reason,
                     PathToUtf8(aside)));
}

bool Mirror::IsAheadOf(SQLite::Database& original) const
{
    if (!IsSoundFile(m_file))
        return false;
    SQLite::Database mirror = OpenDatabase(m_file, SQLite::OPEN_READWRITE);
    return RevisionOf(mirror) > RevisionOf(original);
}

bool Mirror::Renew(SQLite::Database& original)
{
    try
    {
        ExplainingFailure(m_file, [&] {
            if (IsAheadOf(original))
                SetAside(Message("The database has been replaced by an older copy."));
            CopyDatabase(original, m_file);
        });
        return true;
    }
    catch (const StoreError& error)
    {
        m_notify(Message("The automatic backup could not be renewed. %s", CauseOf(error)));
        return false;
    }
}

bool Mirror::Repeat(const Work& work, SQLite::Database& original)
{
    try
    {
        SQLite::Database mirror = OpenDatabase(m_file, SQLite::OPEN_READWRITE);
        Revise(mirror, work);
        return true;
    }
    catch (const SQLite::Exception&)  // a whole copy mends it, or tells what is wrong
    {
    }
    return IsSound(original) && Renew(original);
}

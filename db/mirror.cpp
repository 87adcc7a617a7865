#include "db/mirror.h"

#include "db/rescue.h"
#include "db/sql.h"
#include "games/core/support/files.h"

#include <SQLiteCpp/Transaction.h>
#include <boost/container_hash/hash.hpp>
#include <random>

namespace fs = std::filesystem;

namespace
{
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

void Revise(SQLite::Database& connection, const Mirror::Work& work, std::int64_t revision)
{
    connection.exec("PRAGMA foreign_keys = ON");
    // It takes the write lock at once, as turning a read into a write would fail instead of waiting.
    SQLite::Transaction transaction(connection, SQLite::TransactionBehavior::IMMEDIATE);
    work(connection);
    Sql(connection, "UPDATE revision SET number = ?", revision).exec();
    transaction.commit();
}

bool HoldsAnything(const fs::path& file)
{
    return fs::exists(file) && !fs::is_empty(file);
}
}

Mirror::Mirror(fs::path original, std::chrono::milliseconds patience, Notify notify)
    : m_original(std::move(original)), m_file(fs::path(m_original).replace_filename("formcade-backup.db")),
      m_patience(patience), m_notify(std::move(notify))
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

bool Mirror::IsInStep() const
{
    if (!HoldsAnything(m_original) || !HoldsAnything(m_file))
        return false;
    SQLite::Database original = Open(m_original);
    SQLite::Database mirror = Open(m_file);
    return RevisionOf(original) == RevisionOf(mirror);
}

/// The store's one rule, and the only place where either file is replaced: that never happens while it holds
/// a score that its successor lacks, unless the player has deleted that score. A file that cannot be read
/// whole is also kept, under the name that is returned.
std::optional<fs::path> Mirror::Replace(const fs::path& file, SQLite::Database& successor)
{
    const bool isThere = HoldsAnything(file);
    const Rescued rescued = isThere ? RescueFrom(file, successor) : Rescued{.isWhole = true};
    if (rescued.added > 0)
        m_notify(Message(Plural("%s score that only %s held has been brought back.",
                                "%s scores that only %s held have been brought back."),
                         rescued.added, PathToUtf8(file)));
    if (rescued.deleted > 0)
        m_notify(Message(Plural("%s score that had been deleted in %s has been deleted again.",
                                "%s scores that had been deleted in %s have been deleted again."),
                         rescued.deleted, PathToUtf8(file)));

    const fs::path aside = UnusedFile(file.parent_path(), "formcade-damaged-", ".db");
    CopyDatabase(successor, file, [&] {
        // SQLite would play a journal that stayed into the successor. A sound file's has been played already.
        if (const fs::path journal = fs::path(file) += "-journal";
            (!isThere || !rescued.isWhole) && fs::exists(journal))
            RenamePatiently(journal, fs::path(aside) += "-journal");
        if (!rescued.isWhole)
            RenamePatiently(file, aside);
    });
    return rescued.isWhole ? std::nullopt : std::optional(aside);
}

void Mirror::Restore()
{
    const bool hasBackup = IsSoundFile(m_file);
    SQLite::Database successor = hasBackup ? Open(m_file) : TemporaryDatabase();
    Migrate(successor);
    if (const std::optional<fs::path> aside = Replace(m_original, successor); aside && hasBackup)
        m_notify(Message("The database was damaged. It has been set aside as %s, and the automatic backup "
                         "has been restored. %s",
                         PathToUtf8(*aside), ScoresHeldBy(successor)));
    else if (aside)
        m_notify(
            Message("The database was damaged. It has been set aside as %s. There was no usable automatic "
                    "backup, so a new database has been started with what could still be read. %s",
                    PathToUtf8(*aside), ScoresHeldBy(successor)));
    else if (hasBackup)
        m_notify(Message("The database was missing, so the automatic backup has been restored. %s To start "
                         "afresh, delete both %s and %s.",
                         ScoresHeldBy(successor), PathToUtf8(m_original), PathToUtf8(m_file.filename())));
}

bool Mirror::Reconcile()
{
    if (!IsSoundFile(m_original))
        Restore();
    SQLite::Database original = Open(m_original);
    Migrate(original);
    try
    {
        ExplainingFailure(m_file, [&] {
            if (const std::optional<fs::path> aside = Replace(m_file, original))
                m_notify(
                    Message("The automatic backup was damaged. It has been set aside as %s, and made again.",
                            PathToUtf8(*aside)));
        });
        return true;
    }
    catch (const StoreError& error)  // which must not keep a score from being saved
    {
        m_notify(Message("The automatic backup could not be renewed. %s", CauseOf(error)));
        return false;
    }
}

bool Mirror::Change(const Work& change, const Work& repeat, bool isInStep)
{
    // Random, as two copies that went their own ways may well have had the same number of changes.
    std::random_device device;
    const std::int64_t revision = std::uniform_int_distribution<std::int64_t>()(device);
    {
        SQLite::Database original = Open(m_original);
        Migrate(original);
        Revise(original, change, revision);
    }
    if (!isInStep)
        return false;
    try
    {
        SQLite::Database mirror = Open(m_file);
        Revise(mirror, repeat, revision);
        if (fs::exists(m_file))
            return true;
    }
    catch (const SQLite::Exception&)  // a whole copy mends it, or tells what is wrong
    {
    }
    return Reconcile();
}

SQLite::Database Mirror::Open(const fs::path& file) const
{
    return OpenDatabase(file, SQLite::OPEN_READWRITE, m_patience);
}

#include "db/rescue.h"

#include "db/recordings.h"
#include "db/score_reader.h"

#include <SQLiteCpp/Transaction.h>

namespace
{
class Rescue
{
public:
    Rescue(const std::filesystem::path& file, SQLite::Database& to) : m_file(file), m_to(to), m_writer(to) {}

    Rescued Run()
    {
        if (!Trying([&] { Open(); }) || m_isKnown)
            return m_rescued;
        m_to.exec("PRAGMA foreign_keys = ON");
        SQLite::Transaction transaction(m_to);
        if (m_isSound)  // a damaged file's word deletes nothing
            TakeDeletions();
        // A scan ends at the first damaged page, so another comes from the other end.
        if (!Trying([&] { TakeScores("ASC"); }))
            Trying([&] { TakeScores("DESC"); });
        Trying([&] { TakeEarlyStars(); });
        Trying([&] { TakeResults(); });
        Trying([&] { TakeContests(); });
        for (const char* table : {"workstations", "attempts", "corrections", "seasons"})
            Trying([&] { CopyMissingRows(m_from, m_to, table); });
        transaction.commit();
        return m_rescued;
    }

private:
    /// Returns false if the step has met something that cannot be read.
    bool Trying(const std::function<void()>& step)
    {
        try
        {
            step();
            return true;
        }
        catch (const SQLite::Exception& error)
        {
            if (!SuggestsDamage(error))
                throw;
        }
        catch (const InputError&)
        {
        }
        return m_rescued.isWhole = false;
    }

    /// It works on a copy, as an older file must be migrated to be read.
    void Open()
    {
        m_rescued.isWhole = m_isSound;
        SQLite::Database file = OpenDatabase(m_file);
        for (SQLite::Database* each : {&file, &m_from})
            each->exec("PRAGMA writable_schema = ON");  // SQLite then reads on past a bad schema or length
        CopyDatabase(file, m_from);
        // If the successor has had the same changes, a score that only the damaged file has is itself damage.
        if (!m_isSound)
            Trying([&] { m_isKnown = RevisionOf(m_from) == RevisionOf(m_to); });
        if (!m_isKnown &&
            std::cmp_less(m_from.execAndGet("PRAGMA user_version").getInt(), Migrations().size()))
            Trying([&] { Migrate(m_from); });
    }

    static std::int64_t DeletionsOf(SQLite::Database& connection, const std::string& uid)
    {
        Sql row(connection, "SELECT times FROM deletions WHERE uid = ?", uid);
        return row.executeStep() ? row.getColumn(0).getInt64() : 0;
    }

    void TakeDeletions()
    {
        for (Sql row(m_from, "SELECT uid, times, uid IN (SELECT uid FROM scores) FROM deletions");
             row.executeStep();)
        {
            const std::string uid = row.getColumn(0).getString();
            const std::int64_t times = row.getColumn(1).getInt64();
            if (times <= DeletionsOf(m_to, uid))
                continue;
            const int gone = Sql(m_to, "DELETE FROM scores WHERE uid = ?", uid).exec();
            m_rescued.deleted += row.getColumn(2).getInt() == 0 ? gone : 0;
            Sql(m_to, "REPLACE INTO deletions VALUES (?, ?)", uid, times).exec();
        }
    }

    void TakeScores(const std::string& order)
    {
        Sql known(m_to, "SELECT id FROM scores WHERE uid = ?");
        for (ScoreReader scores(m_from, "ORDER BY scores.id " + order); scores.Next();)
            if (!known.With(scores.Uid()).executeStep())
                Trying([&] { TakeScore(scores); });
    }

    void TakeScore(const ScoreReader& row)
    {
        const NewScore score = row.Score();
        if (const std::int64_t deletions = DeletionsOf(m_to, score.uid);
            deletions > 0 && deletions > DeletionsOf(m_from, score.uid))
            return;
        if (!m_isSound && score.player.Key() != row.NameKey())  // the row is itself damaged
            return;

        std::optional<std::int64_t> recording;
        Trying([&] {
            if (Sql link(m_from, "SELECT recording_id FROM replays WHERE score_id = ?", row.Id());
                link.executeStep())
                recording = CopyOf(link.getColumn(0));
        });
        m_writer.Insert(score, [&] { return recording; });
        Sql(m_to, "DELETE FROM unsaved_results WHERE uid = ?", score.uid).exec();
        ++m_rescued.added;
        if (m_isSound)  // or else they are judged anew
            TakeStars(row.Id(), score.uid);
    }

    void TakeStars(std::int64_t id, const std::string& uid)
    {
        for (Sql row(m_from, "SELECT level, stars, rules_version FROM stars WHERE score_id = ?", id);
             row.executeStep();)
            Sql(m_to, "INSERT INTO stars SELECT id, ?2, ?3, ?4 FROM scores WHERE uid = ?1", uid,
                row.getColumn(0).getInt64(), row.getColumn(1).getInt64(), row.getColumn(2).getInt64())
                .exec();
    }

    void TakeEarlyStars()
    {
        for (Sql row(m_from, "SELECT * FROM early_stars"); row.executeStep();)
            Sql(m_to,
                "INSERT INTO early_stars VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET stars = stars | "
                "excluded.stars",
                row.getColumn(0).getString(), row.getColumn(1).getInt64(), row.getColumn(2).getString(),
                row.getColumn(3).getString(), row.getColumn(4).getInt64(), row.getColumn(5).getInt64())
                .exec();
    }

    void TakeResults()
    {
        Sql known(
            m_to,
            "SELECT uid FROM unsaved_results WHERE uid = ?1 UNION ALL SELECT uid FROM scores WHERE uid = ?1 "
            "UNION ALL SELECT uid FROM deletions WHERE uid = ?1");
        for (Sql row(m_from, "SELECT uid, played_at, recording_id FROM unsaved_results"); row.executeStep();)
            if (const std::string uid = row.getColumn(0).getString(); !known.With(uid).executeStep())
                Sql(m_to, "INSERT INTO unsaved_results VALUES (?, ?, ?)", uid, row.getColumn(1).getInt64(),
                    CopyOf(row.getColumn(2)))
                    .exec();
    }

    void TakeContests()
    {
        for (Sql row(m_from, "SELECT id, name, opened_at, recording_id, edition, is_merged FROM contests");
             row.executeStep();)
        {
            const std::string id = row.getColumn(0).getString();
            const std::int64_t edition = row.getColumn(4).getInt64();
            const int isMerged = row.getColumn(5).getInt();
            if (Sql(m_to, "SELECT id FROM contests WHERE id = ?1 AND (is_merged, ?2) <= (?3, edition)", id,
                    edition, isMerged)
                    .executeStep())
                continue;
            const std::int64_t recording = CopyOf(row.getColumn(3));
            Sql(m_to, "DELETE FROM contests WHERE id = ?", id).exec();
            Sql(m_to, "INSERT INTO contests VALUES (?, ?, ?, ?, ?, ?)", id, row.getColumn(1).getString(),
                row.getColumn(2).getInt64(), recording, edition, isMerged)
                .exec();
        }
    }

    std::int64_t CopyOf(const SQLite::Column& recording)
    {
        return StoreRecording(m_to, LoadRecording(m_from, recording.getInt64()));
    }

    const std::filesystem::path& m_file;
    const bool m_isSound = IsSoundFile(m_file);
    SQLite::Database m_from = TemporaryDatabase();
    SQLite::Database& m_to;
    ScoreWriter m_writer;
    bool m_isKnown = false;  ///< The successor holds all that the file held.
    Rescued m_rescued;
};
}

Rescued RescueFrom(const std::filesystem::path& file, SQLite::Database& successor)
{
    return Rescue(file, successor).Run();
}

std::string RevisionOf(SQLite::Database& connection)
{
    // With the last row id, as a change that names a row must mean the same one in both files.
    Sql row(connection,
            "SELECT number || ' ' || ifnull((SELECT max(seq) FROM sqlite_sequence), 0) FROM revision");
    return row.executeStep() ? row.getColumn(0).getString() : NewUid();
}

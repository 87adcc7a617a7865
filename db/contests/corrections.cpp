#include "db/contests/corrections.h"

#include "db/contests/attempts.h"
#include "db/score_writer.h"
#include "db/sql.h"
#include "games/core/support/text.h"

namespace
{
constexpr std::array<std::string_view, 9> kCorrectionWords{
    "rename", "join", "split", "leave out", "leave out run", "drop round", "close", "admit", "undo"};
}

Message Correction::Text() const
{
    switch (kind)
    {
    case Kind::Rename: return Message("%s is renamed %s", subject, value);
    case Kind::Join: return Message("%s is joined with %s", subject, value);
    case Kind::Split: return Message("%s is split off from %s", value, subject);
    case Kind::LeaveOut: return Message("%s is left out", subject);
    case Kind::LeaveOutRun: return Message("A run of %s is left out (%s)", subject, value);
    case Kind::DropRound: return Message("Round %s does not count", value);
    case Kind::Close: return Message("Closed on %s", subject);
    case Kind::Admit: return Message("A late run of %s counts (%s)", subject, value);
    case Kind::Undo: break;
    }
    return {};
}

void CorrectionStore::Add(const Correction& correction, const std::vector<std::string>& contests)
{
    const std::string uid = NewUid();
    const std::int64_t now = UnixTimeNow().time_since_epoch().count();
    m_database.Write([&](SQLite::Database& connection) {
        // Their order matters, and a clock may have been put back.
        const std::int64_t time =
            std::max(now, connection.execAndGet("SELECT max(made_at) + 1 FROM corrections").getInt64());
        for (const std::string& contest : contests)
            Sql(connection, "INSERT OR IGNORE INTO corrections VALUES (?, ?, ?, ?, ?, ?, ?)", uid, contest,
                std::string(kCorrectionWords.at(static_cast<std::size_t>(correction.kind))),
                correction.subject, correction.value, Join(correction.runs, "\n"), time)
                .exec();
    });
}

std::vector<Correction> CorrectionStore::InForce(const std::string& contest) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<Correction> corrections;
        for (Sql row(connection,
                     "SELECT kind, subject, value, runs, uid, made_at FROM corrections WHERE contest = ?1 "
                     "AND kind != 'undo' "
                     "AND uid NOT IN (SELECT subject FROM corrections WHERE contest = ?1 AND kind = 'undo') "
                     "ORDER BY made_at, uid",
                     contest);
             row.executeStep();)
            if (const auto* word = std::ranges::find(kCorrectionWords, row.getColumn(0).getString());
                word != kCorrectionWords.end())
                corrections.push_back({static_cast<Correction::Kind>(word - kCorrectionWords.begin()),
                                       row.getColumn(1).getString(), row.getColumn(2).getString(),
                                       SplitLines(row.getColumn(3).getString()), row.getColumn(4).getString(),
                                       UnixTimeOf(row.getColumn(5).getInt64())});
        return corrections;
    });
}

void CarryNamesOver(Database& database, const Contest& former, const std::string& next)
{
    CorrectionStore store(database);
    for (const Correction& correction : store.InForce(former.id))
    {
        const bool isListed = std::ranges::count(former.pupils, correction.subject) > 0;
        const bool isOfSpelling =
            correction.kind == Correction::Kind::Rename || correction.kind == Correction::Kind::Join;
        if (correction.kind == Correction::Kind::Split ||
            (!isListed &&
             (isOfSpelling || (correction.kind == Correction::Kind::LeaveOut && !former.pupils.empty()))))
            store.Add(correction, {next});
    }
}

Correction Closing(Database& database, const std::vector<std::string>& contests)
{
    Correction closing{Correction::Kind::Close, LocalDateText(UnixTimeNow())};
    for (const std::string& contest : contests)
        for (const Attempt& attempt :
             database.Read([&](SQLite::Database& connection) { return AttemptsIn(connection, contest); }))
            if (attempt.score)
                closing.runs.push_back(attempt.score->uid);
    return closing;
}

int CountTeachersRows(SQLite::Database& from, SQLite::Database& to)
{
    int count = 0;
    Sql known(to, "SELECT uid FROM corrections WHERE uid = ?1 UNION ALL SELECT id FROM seasons WHERE id || "
                  "changed_at = ?1");
    for (Sql row(from,
                 "SELECT uid FROM corrections UNION SELECT id || max(changed_at) FROM seasons GROUP BY id");
         row.executeStep();)
        count += known.With(row.getColumn(0).getString()).executeStep() ? 0 : 1;
    return count;
}

void CopyTeachersRows(SQLite::Database& from, SQLite::Database& to)
{
    for (const char* table : {"corrections", "seasons"})
        CopyMissingRows(from, to, table);
}

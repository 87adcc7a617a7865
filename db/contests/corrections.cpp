#include "db/contests/corrections.h"

#include "db/contests/attempts.h"
#include "db/contests/contest_store.h"
#include "db/score_writer.h"
#include "db/sql.h"
#include "games/core/support/text.h"

#include <set>

namespace
{
constexpr std::array<std::string_view, 9> kCorrectionWords{
    "rename", "join", "split", "leave out", "leave out run", "drop round", "close", "admit", "undo"};

void InsertCorrection(SQLite::Database& connection, const Correction& correction, const std::string& contest)
{
    Sql(connection, "INSERT OR IGNORE INTO corrections VALUES (?, ?, ?, ?, ?, ?, ?)", correction.uid, contest,
        std::string(kCorrectionWords.at(static_cast<std::size_t>(correction.kind))), correction.subject,
        correction.value, Join(correction.runs, "\n"), correction.madeAt.time_since_epoch().count())
        .exec();
}

/// Among listed pupils, a correction was for that week's mishap, such as sitting down under another's name.
bool HoldsIn(const Contest& next, const Correction& correction)
{
    using enum Correction::Kind;
    const auto isListed = [pupils = PupilsOf(next)](const std::string& name) {
        return std::ranges::count(pupils, PlayerName(name).Key(), &PlayerName::Key) > 0;
    };
    if (correction.kind == Rename || correction.kind == Join || correction.kind == Split)
        return !isListed(correction.subject) || !isListed(correction.value);
    return correction.kind == LeaveOut && !isListed(correction.subject);
}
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

void CorrectionStore::Add(Correction correction, const std::vector<std::string>& contests)
{
    correction.uid = NewUid();
    const UnixTime now = UnixTimeNow();
    m_database.Write([&](SQLite::Database& connection) {
        // Their order matters, and a clock may have been put back.
        correction.madeAt = std::max(
            now, UnixTimeOf(connection.execAndGet("SELECT max(made_at) + 1 FROM corrections").getInt64()));
        for (const std::string& contest : contests)
            InsertCorrection(connection, correction, contest);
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

std::vector<std::string> CorrectedClassList(Database& database, const Contest& contest)
{
    std::vector<std::string> names = contest.pupils;
    for (const Correction& correction : CorrectionStore(database).InForce(contest.id))
        if (correction.kind == Correction::Kind::Rename)
            std::ranges::replace(names, correction.subject, correction.value);
    return names;
}

/// They keep their uids, so that a season lists each once, and undoes it everywhere.
void CarryNamesOver(Database& database, const std::vector<std::string>& formers, const Contest& next)
{
    std::vector<Correction> shared;
    std::map<std::string, std::size_t> holders;
    for (const std::string& former : formers)
        for (const Correction& correction : CorrectionStore(database).InForce(former))
            if (++holders[correction.uid] == formers.size() && HoldsIn(next, correction))
                shared.push_back(correction);
    database.Write([&](SQLite::Database& connection) {
        for (const Correction& correction : shared)
            InsertCorrection(connection, correction, next.id);
    });
}

Correction Closing(Database& database, const std::vector<std::string>& contests)
{
    Correction closing{Correction::Kind::Close, LocalDateText(UnixTimeNow())};
    for (const std::string& contest : contests)
        for (const Attempt& attempt : AttemptsIn(database, contest))
            if (attempt.score)
                closing.runs.push_back(attempt.score->uid);
    return closing;
}

int CountTeachersRows(SQLite::Database& from, SQLite::Database& to)
{
    std::set<std::string> missing;
    Sql known(to, "SELECT uid FROM corrections WHERE uid = ?1 AND contest = ?2 UNION ALL "
                  "SELECT id FROM seasons WHERE id = ?1 AND changed_at = ?2");
    for (Sql row(from, "SELECT uid, contest FROM corrections UNION SELECT id, max(changed_at) FROM seasons "
                       "GROUP BY id");
         row.executeStep();)
        if (const std::string id = row.getColumn(0).getString();
            !known.With(id, row.getColumn(1).getString()).executeStep())
            missing.insert(id);
    return static_cast<int>(missing.size());
}

void CopyTeachersRows(SQLite::Database& from, SQLite::Database& to)
{
    for (const char* table : {"corrections", "seasons"})
        CopyMissingRows(from, to, table);
}

#include "db/contests/contest_store.h"

#include "db/recordings.h"
#include "games/core/support/text.h"

#include <set>

namespace
{
std::vector<KnownContest> KnownIn(SQLite::Database& connection)
{
    std::vector<KnownContest> contests;
    std::map<std::string, int> namesakes;
    for (Sql row(connection, "SELECT id, name, edition, rowid FROM contests ORDER BY opened_at DESC, name");
         row.executeStep();)
    {
        const std::string id = row.getColumn(0).getString();
        const std::string name = row.getColumn(1).getString();
        const std::int64_t edition = row.getColumn(2).getInt64();
        const std::string day = edition == 0 ? "" : LocalDateText(UnixTimeOf(edition)).substr(0, 10) + ", ";
        contests.push_back({id, name, Join({name, " (", day, id.substr(0, kShortIdLength), ")"}, ""),
                            row.getColumn(3).getInt64()});
        ++namesakes[SortKeyOf(name, "")];
    }
    for (KnownContest& contest : contests)
        if (namesakes[SortKeyOf(contest.name, "")] == 1)
            contest.label = contest.name;
    return contests;
}
}

void ContestStore::Save(const Contest& contest)
{
    const UnixTime now = UnixTimeNow();
    m_database.Write([&](SQLite::Database& connection) {
        InsertContest(connection, contest, now, Arrival::Opened);
        Sql(connection, "UPDATE contests SET opened_at = ? WHERE id = ?", now.time_since_epoch().count(),
            contest.id)
            .exec();
        LabelRoundTables(connection);
    });
}

std::vector<KnownContest> ContestStore::List() const
{
    return m_database.Read(KnownIn);
}

Contest ContestStore::Load(const std::string& id) const
{
    auto [text, label] = m_database.Read([&](SQLite::Database& connection) {
        Sql row(connection, "SELECT recording_id FROM contests WHERE id = ?", id);
        if (!row.executeStep())
            throw InputError(Message("that contest has been removed; open its file again"));
        const std::vector<KnownContest> known = KnownIn(connection);
        return std::pair(LoadRecording(connection, row.getColumn(0).getInt64()),
                         std::ranges::find(known, id, &KnownContest::id)->label);
    });
    Contest contest = ReadContest(std::move(text), m_games);
    contest.SetLabel(label);
    return contest;
}

void ContestStore::Remove(const std::string& id)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM contests WHERE id = ?", id).exec();
    });
}

void InsertContest(SQLite::Database& connection, const Contest& contest, UnixTime now, Arrival arrival)
{
    const std::int64_t edition = contest.edition.time_since_epoch().count();
    const int isMerged = arrival == Arrival::Merged ? 1 : 0;
    Sql old(connection, "SELECT recording_id, is_merged AND ?2 > edition FROM contests WHERE id = ?1",
            contest.id, edition);
    if (!old.executeStep())
        Sql(connection, "INSERT INTO contests VALUES (?, ?, ?, ?, ?, ?)", contest.id, contest.name,
            now.time_since_epoch().count(), StoreRecording(connection, contest.text), edition, isMerged)
            .exec();
    else if (const std::int64_t recording = old.getColumn(0).getInt64();
             arrival == Arrival::Opened || old.getColumn(1).getInt() != 0)
    {
        old.reset();
        Sql(connection,
            "UPDATE contests SET name = ?2, recording_id = ?3, edition = ?4, is_merged = ?5 WHERE id = ?1",
            contest.id, contest.name, StoreRecording(connection, contest.text), edition, isMerged)
            .exec();
        Sql(connection, "DELETE FROM recordings WHERE id = ?", recording).exec();
    }
}

void LabelRoundTables(SQLite::Database& connection)
{
    for (const KnownContest& contest : KnownIn(connection))
        Sql(connection,
            "UPDATE score_tables SET contest_name = ?2 WHERE instr(key, ?1) = 1 AND contest_name NOT IN ('', "
            "?2)",
            TableId{TableId::Kind::Round, contest.id}.Key(), contest.label)
            .exec();
}

std::vector<Contest> ContestsIn(SQLite::Database& connection, const GameTypes& games,
                                const std::function<bool()>& isStopped)
{
    std::vector<Contest> contests;
    for (Sql row(connection, "SELECT recording_id FROM contests"); row.executeStep() && !isStopped();)
    {
        try
        {
            contests.push_back(ReadContest(LoadRecording(connection, row.getColumn(0).getInt64()), games));
        }
        catch (const InputError&)  // its scores are then unproven
        {
        }
    }
    return contests;
}

std::vector<PlayerName> PupilsOf(const Contest& contest)
{
    std::vector<PlayerName> pupils;
    for (const std::string& name : contest.pupils)
        try
        {
            pupils.emplace_back(name);
        }
        catch (const InputError&)  // a line that holds only some invisible kind of space
        {
        }
    return pupils;
}

std::vector<std::string> ReadClassList(std::string_view text)
{
    std::vector<std::string> names;
    std::set<std::string> keys;
    for (const std::string& line : SplitLines(text))
    {
        if (Trim(line).empty())
            continue;
        if (Printable(Trim(line), PlayerName::kLongest).ends_with("…"))
            throw InputError(Message("in the class list, %s is longer than %s characters", Quoted(line),
                                     PlayerName::kLongest));
        const PlayerName name(line);
        if (!keys.insert(name.Key()).second)
            throw InputError(
                Message("the class list has %s twice. Give two pupils of one name an initial each",
                        Quoted(name.Text())));
        names.push_back(name.Text());
    }
    return names;
}

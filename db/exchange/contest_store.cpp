#include "db/exchange/contest_store.h"

#include "db/database.h"
#include "db/recordings.h"

void ContestStore::Save(const Contest& contest)
{
    const std::int64_t now = UnixTimeNow().time_since_epoch().count();
    m_database.Write([&](SQLite::Database& connection) {
        InsertContest(connection, contest, now);
        Sql(connection, "UPDATE contests SET opened_at = ? WHERE id = ?", now, contest.id).exec();
    });
}

std::vector<KnownContest> ContestStore::List() const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<KnownContest> contests;
        for (Sql row(connection, "SELECT id, name FROM contests ORDER BY opened_at DESC, name");
             row.executeStep();)
            contests.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
        return contests;
    });
}

Contest ContestStore::Load(const std::string& id) const
{
    std::string text = m_database.Read([&](SQLite::Database& connection) {
        Sql row(connection, "SELECT recording_id FROM contests WHERE id = ?", id);
        if (!row.executeStep())
            throw InputError(Message("that contest has been removed; open its file again"));
        return LoadRecording(connection, row.getColumn(0).getInt64());
    });
    return ReadContest(std::move(text), m_games);
}

void ContestStore::Remove(const std::string& id)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM contests WHERE id = ?", id).exec();
    });
}

void InsertContest(SQLite::Database& connection, const Contest& contest, std::int64_t openedAt)
{
    if (!Sql(connection, "SELECT * FROM contests WHERE id = ?", contest.id).executeStep())
        Sql(connection, "INSERT INTO contests VALUES (?, ?, ?, ?)", contest.id, contest.name, openedAt,
            StoreRecording(connection, contest.text))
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

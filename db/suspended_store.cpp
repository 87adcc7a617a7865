#include "db/suspended_store.h"

#include "db/recordings.h"
#include "db/sql.h"

void SuspendedStore::Save(const std::string& game, const SuspendedGame& suspended)
{
    m_database.Write([&](SQLite::Database& connection) {
        const std::int64_t recording =
            StoreRecording(connection, suspended.replay);  // while its levels are there
        Sql(connection, "DELETE FROM suspended_games WHERE game = ?", game).exec();
        Sql(connection, "INSERT INTO suspended_games VALUES (?, ?, ?)", game, suspended.owner, recording)
            .exec();
    });
}

std::optional<SuspendedGame> SuspendedStore::Load(const std::string& game) const
{
    std::optional<SuspendedGame> suspended;
    m_database.Read([&](SQLite::Database& connection) {
        if (Sql row(connection, "SELECT owner, recording_id FROM suspended_games WHERE game = ?", game);
            row.executeStep())
            suspended = SuspendedGame{row.getColumn(0).getString(),
                                      LoadRecording(connection, row.getColumn(1).getInt64())};
    });
    return suspended;
}

bool SuspendedStore::Has(const std::string& game) const
{
    bool has = false;
    m_database.Read([&](SQLite::Database& connection) {
        has = Sql(connection, "SELECT owner FROM suspended_games WHERE game = ?", game).executeStep();
    });
    return has;
}

void SuspendedStore::Discard(const std::string& game, const std::string& owner)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM suspended_games WHERE game = ? AND owner = ?", game, owner).exec();
    });
}

void SuspendedStore::SaveResult(const UnsavedResult& result, const std::string& owner)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "INSERT INTO unsaved_results VALUES (?, ?, ?)", result.uid,
            result.playedAt.time_since_epoch().count(), StoreRecording(connection, result.replay))
            .exec();
        Sql(connection, "DELETE FROM suspended_games WHERE owner = ?", owner).exec();
    });
}

std::vector<UnsavedResult> SuspendedStore::Results() const
{
    std::vector<UnsavedResult> results;
    m_database.Read([&](SQLite::Database& connection) {
        results.clear();
        for (Sql row(connection,
                     "SELECT uid, played_at, recording_id FROM unsaved_results ORDER BY played_at");
             row.executeStep();)
            results.push_back({row.getColumn(0).getString(), UnixTimeOf(row.getColumn(1).getInt64()),
                               LoadRecording(connection, row.getColumn(2).getInt64())});
    });
    return results;
}

void SuspendedStore::DiscardResult(const std::string& uid)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM unsaved_results WHERE uid = ?", uid).exec();
    });
}

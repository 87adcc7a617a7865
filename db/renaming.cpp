#include "db/renaming.h"

#include "db/recordings.h"
#include "games/core/replay/replay.h"

namespace
{
/// The triggers count only rows that come and go.
void Recount(SQLite::Database& connection, std::int64_t table, const std::string& nameKey)
{
    Sql(connection, "DELETE FROM tallies WHERE table_id = ? AND name_key = ?", table, nameKey).exec();
    Sql(connection,
        "INSERT INTO tallies SELECT table_id, name_key, name, count(*), max(played_at) FROM scores "
        "WHERE table_id = ? AND name_key = ? GROUP BY name_key",
        table, nameKey)
        .exec();
}

void RenameInReplay(SQLite::Database& connection, std::int64_t score, const std::string& oldName,
                    const std::string& newName)
{
    Sql link(connection, "SELECT recording_id FROM replays WHERE score_id = ?", score);
    if (!link.executeStep())
        return;
    const std::int64_t recording =
        StoreRecording(connection, WithPlayerRenamed(LoadRecording(connection, link.getColumn(0).getInt64()),
                                                     oldName, newName));
    link.reset();
    Sql(connection, "DELETE FROM replays WHERE score_id = ?", score).exec();
    Sql(connection, "INSERT INTO replays VALUES (?, ?)", score, recording).exec();
}

void RenameScore(SQLite::Database& connection, const std::string& uid, const PlayerName& name)
{
    Sql row(connection, "SELECT id, table_id, name FROM scores WHERE uid = ?", uid);
    if (!row.executeStep())
        return;
    const std::int64_t id = row.getColumn(0).getInt64();
    const std::int64_t table = row.getColumn(1).getInt64();
    const PlayerName oldName(row.getColumn(2).getString());
    row.reset();
    Sql(connection, "UPDATE scores SET name = ?, name_key = ? WHERE id = ?", name.Text(), name.Key(), id)
        .exec();
    RenameInReplay(connection, id, oldName.Text(), name.Text());
    Recount(connection, table, oldName.Key());
    Recount(connection, table, name.Key());
}
}

void RenameScores(Database& database, const std::vector<std::string>& uids, const PlayerName& name)
{
    database.Write([&](SQLite::Database& connection) {
        for (const std::string& uid : uids)
            RenameScore(connection, uid, name);
    });
}

void RenamePlayer(Database& database, const PlayerName& oldName, const PlayerName& newName)
{
    database.Write([&](SQLite::Database& connection) {
        std::vector<std::string> uids;
        for (Sql row(connection,
                     "SELECT uid FROM scores WHERE name_key = ? AND played_by = 'person' AND NOT unproven "
                     "ORDER BY id",
                     oldName.Key());
             row.executeStep();)
            uids.push_back(row.getColumn(0).getString());
        for (const std::string& uid : uids)
            RenameScore(connection, uid, newName);
        Sql(connection,
            "UPDATE OR REPLACE attempts SET name = ?, name_key = ? WHERE name_key = ? AND pc || login = ''",
            newName.Text(), newName.Key(), oldName.Key())
            .exec();
        for (const std::string table :
             {"early_stars", "kept_games"})  // a game that the new name has kept stays
            Sql(connection, "UPDATE OR IGNORE " + table + " SET name_key = ? WHERE name_key = ?",
                newName.Key(), oldName.Key())
                .exec();
    });
}

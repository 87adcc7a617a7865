#include "db/kept_game_store.h"

#include "db/recordings.h"
#include "db/sql.h"

namespace
{
constexpr std::string_view kOfPlayer = " WHERE game = ? AND name_key IN (?, '') ";
}

void KeptGameStore::Save(const std::string& game, const StoredGame& kept)
{
    m_database.Write([&](SQLite::Database& connection) {
        const std::int64_t recording = StoreRecording(connection, kept.replay);  // while its levels are there
        Sql first(connection, "SELECT name_key FROM kept_games WHERE owner = ? AND name_key != ''",
                  kept.owner);
        const std::string player = first.executeStep() ? first.getColumn(0).getString() : m_nameKey;
        first.reset();
        Sql(connection, "DELETE FROM kept_games" + std::string(kOfPlayer), game, player).exec();
        Sql(connection, "INSERT INTO kept_games VALUES (?, ?, ?, ?)", game, kept.owner, recording, player)
            .exec();
    });
}

std::optional<StoredGame> KeptGameStore::Load(const std::string& game) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::optional<StoredGame> kept;
        if (Sql row(connection,
                    "SELECT owner, recording_id FROM kept_games" + std::string(kOfPlayer) +
                        "ORDER BY name_key DESC",
                    game, m_nameKey);
            row.executeStep())
            kept = StoredGame{row.getColumn(0).getString(),
                              LoadRecording(connection, row.getColumn(1).getInt64())};
        return kept;
    });
}

bool KeptGameStore::Has(const std::string& game) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        return Sql(connection, "SELECT owner FROM kept_games" + std::string(kOfPlayer), game, m_nameKey)
            .executeStep();
    });
}

void KeptGameStore::Discard(const std::string& game, const std::string& owner)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM kept_games WHERE game = ? AND owner = ?", game, owner).exec();
    });
}

std::vector<UnsavedResult> KeptGameStore::Results() const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<UnsavedResult> results;
        for (Sql row(connection,
                     "SELECT uid, played_at, recording_id FROM unsaved_results ORDER BY played_at");
             row.executeStep();)
            results.push_back({row.getColumn(0).getString(), UnixTimeOf(row.getColumn(1).getInt64()),
                               LoadRecording(connection, row.getColumn(2).getInt64())});
        return results;
    });
}

void KeptGameStore::DiscardResult(const std::string& uid)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM unsaved_results WHERE uid = ?", uid).exec();
    });
}

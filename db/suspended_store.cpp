#include "db/suspended_store.h"

#include "db/sql.h"

void SuspendedStore::Save(const std::string& game, const SuspendedGame& suspended)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "REPLACE INTO suspended_games VALUES (?, ?, ?)", game, suspended.owner,
            suspended.replay)
            .exec();
    });
}

std::optional<SuspendedGame> SuspendedStore::Load(const std::string& game) const
{
    std::optional<SuspendedGame> suspended;
    m_database.Read([&](SQLite::Database& connection) {
        if (Sql row(connection, "SELECT owner, replay FROM suspended_games WHERE game = ?", game);
            row.executeStep())
            suspended = SuspendedGame{row.getColumn(0).getString(), row.getColumn(1).getString()};
    });
    return suspended;
}

bool SuspendedStore::Has(const std::string& game) const
{
    return ReadText(m_database, "SELECT owner FROM suspended_games WHERE game = ?", game).has_value();
}

void SuspendedStore::Discard(const std::string& game, const std::string& owner)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM suspended_games WHERE game = ? AND owner = ?", game, owner).exec();
    });
}

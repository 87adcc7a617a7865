#include "db/settings_store.h"

#include "db/sql.h"

SettingsMap LoadSettings(Database& database)
{
    return database.Read([&](SQLite::Database& connection) {
        SettingsMap settings;
        for (Sql row(connection, "SELECT key, value FROM settings"); row.executeStep();)
            settings[row.getColumn(0).getString()] = row.getColumn(1).getString();
        return settings;
    });
}

void SaveSettings(Database& database, const SettingsMap& changes)
{
    database.Write([&](SQLite::Database& connection) {
        for (const auto& [key, value] : changes)
            Sql(connection, "REPLACE INTO settings VALUES (?, ?)", key, value).exec();
    });
}

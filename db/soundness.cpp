// Whether a database can be believed.
#include "db/database_file.h"
#include "db/recordings.h"
#include "games/core/support/text.h"

#include <bit>
#include <boost/scope_exit.hpp>
#include <sqlite3.h>

namespace fs = std::filesystem;

namespace
{
/// Without comments, spacing and quotes, which differ with the checkout and with the release of SQLite that
/// altered a table. The statistics that a database tool may add are no part of it.
std::string SchemaOf(SQLite::Database& connection)
{
    std::string schema;
    for (Sql row(connection, "SELECT printf('%s,%s,%s,%s;', type, name, tbl_name, sql) FROM sqlite_master "
                             "WHERE NOT (type = 'table' AND name GLOB 'sqlite_stat[1-4]') ORDER BY name");
         row.executeStep();)
        for (const std::string& line : SplitLines(row.getColumn(0).getString()))
            schema += line.substr(0, line.find("--"));
    std::erase_if(schema, [](char each) { return each == ' ' || each == '"'; });
    return schema;
}

/// By version, from 0.
const std::vector<std::string>& ModelSchemas()
{
    static const std::vector<std::string> schemas = [] {
        SQLite::Database model(":memory:", SQLite::OPEN_READWRITE);
        std::vector<std::string> all{""};
        std::vector<std::string_view> applied;
        for (const std::string_view migration : Migrations())
        {
            applied.push_back(migration);
            Migrate(model, applied);
            all.push_back(SchemaOf(model));
        }
        return all;
    }();
    return schemas;
}

bool HasItsSchema(SQLite::Database& connection)
{
    const std::vector<std::string>& models = ModelSchemas();
    const std::string schema = SchemaOf(connection);
    // One flipped bit can make a file claim a newer version. Its schema gives it away.
    const unsigned claimed = connection.execAndGet("PRAGMA user_version").getUInt();
    for (unsigned version = 1; version < models.size() && claimed >= models.size(); ++version)
        if (models[version] == schema && std::has_single_bit(claimed ^ version))
            return false;
    const std::size_t version = VersionOf(connection, models.size() - 1);
    return version > 0 && schema == models[version];
}

/// What a tool without cascading deletions leaves behind is not missed by anything.
bool LacksAPart(SQLite::Database& connection)
{
    return Sql(connection, "SELECT * FROM pragma_foreign_key_check WHERE parent != 'scores' AND ([table], "
                           "parent) != ('recording_levels', 'recordings')")
        .executeStep();
}

bool IsReadOnly(SQLite::Database& connection)
{
    return sqlite3_db_readonly(connection.getHandle(), "main") == 1;
}

bool UnlessDamaged(const std::function<bool()>& check)
{
    try
    {
        return check();
    }
    catch (const SQLite::Exception& error)
    {
        if (SuggestsDamage(error))
            return false;
        throw;
    }
}
}

bool IsSound(SQLite::Database& connection)
{
    return UnlessDamaged([&] {
        const bool wasReadOnly = IsReadOnly(connection);  // reading a damaged header can make it so
        // The schema comes first, as checking a foreign one would run the expressions in it.
        if (!HasItsSchema(connection) || IsReadOnly(connection) != wasReadOnly ||
            connection.execAndGet("PRAGMA integrity_check(1)").getString() != "ok" || LacksAPart(connection))
            return false;
        if (connection.tableExists("recordings"))
            RequireWholeRecordings(connection);
        return true;
    });
}

bool IsSoundFile(const fs::path& file)
{
    if (!fs::exists(file))
        return false;
    SQLite::Database connection = OpenDatabase(file);
    return IsSound(connection);
}

std::optional<SQLite::Database> SoundCopyOf(const fs::path& file, const std::function<bool()>& isStopped)
{
    SQLite::Database copy = TemporaryDatabase();
    sqlite3* const handle = copy.getHandle();
    std::function<bool()> asked = isStopped;
    if (asked)
        sqlite3_progress_handler(
            handle, 16, [](void* ask) { return (*static_cast<std::function<bool()>*>(ask))() ? 1 : 0; },
            &asked);
    BOOST_SCOPE_EXIT_ALL(handle)
    {
        sqlite3_progress_handler(handle, 0, nullptr, nullptr);
    };
    const bool isSound = UnlessDamaged([&] {
        SQLite::Database original = OpenDatabase(file, SQLite::OPEN_READONLY);
        CopyDatabase(original, copy);
        return IsSound(copy);
    });
    if (!isSound)
        return std::nullopt;
    Migrate(copy);
    return copy;
}

// The database's versions: each migration takes it one further.
#include "db/database.h"
#include "db/database_file.h"
#include "db/recordings.h"
#include "games/core/support/resources.h"
#include "games/core/support/text.h"

#include <SQLiteCpp/Transaction.h>
#include <sqlite3.h>

namespace
{
std::string TextOf(sqlite3_value* value)
{
    const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(value));
    return text == nullptr ? std::string()
                           : std::string(text, static_cast<std::size_t>(sqlite3_value_bytes(value)));
}

void FingerprintFunction(sqlite3_context* call, int /*count*/, sqlite3_value** arguments)
{
    sqlite3_result_text(call, Fingerprint(TextOf(*arguments)).c_str(), -1, SQLITE_TRANSIENT);
}

void StoreRecordingFunction(sqlite3_context* call, int /*count*/, sqlite3_value** arguments)
{
    try
    {
        sqlite3_result_int64(call, StoreRecording(*static_cast<SQLite::Database*>(sqlite3_user_data(call)),
                                                  TextOf(*arguments)));
    }
    catch (const SQLite::Exception& error)
    {
        sqlite3_result_error_code(call, error.getErrorCode());
    }
}

void LoadRecordingFunction(sqlite3_context* call, int /*count*/, sqlite3_value** arguments)
{
    try
    {
        auto& connection = *static_cast<SQLite::Database*>(sqlite3_user_data(call));
        sqlite3_result_text(call, LoadRecording(connection, sqlite3_value_int64(*arguments)).c_str(), -1,
                            SQLITE_TRANSIENT);
    }
    catch (const SQLite::Exception& error)
    {
        sqlite3_result_error_code(call, error.getErrorCode());
    }
}

/// What the migrations need beyond SQL.
void DefineFunctions(SQLite::Database& connection)
{
    connection.createFunction("fingerprint", 1, true, nullptr, FingerprintFunction);
    connection.createFunction("store_recording", 1, false, &connection, StoreRecordingFunction);
    connection.createFunction("load_recording", 1, false, &connection, LoadRecordingFunction);
}
}

std::vector<std::string_view> Migrations()
{
    std::vector<std::string_view> migrations;
    for (const Resource& file : ResourcesUnder("db/migrations/"))
        migrations.push_back(file.bytes);
    return migrations;
}

/// Read in one statement, so that another process cannot migrate between the parts.
std::size_t VersionOf(SQLite::Database& connection, std::size_t newest)
{
    SQLite::Statement header(connection,
                             "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) "
                             "FROM pragma_user_version, pragma_application_id");
    header.executeStep();
    const int version = header.getColumn(0);
    if (version > static_cast<int>(newest))
        throw StoreError(Message("The database was written by a newer version of Formcade, and has been left "
                                 "untouched. Update Formcade to use it."));
    const bool isEmpty = version == 0 && header.getColumn(2).getInt() == 0;
    if (!isEmpty && (version < 1 || header.getColumn(1).getInt() != kApplicationId))
        throw SQLite::Exception(Phrase("it is not a Formcade database").English().data(), SQLITE_NOTADB);
    return static_cast<std::size_t>(version);
}

void Migrate(SQLite::Database& connection, const std::vector<std::string_view>& migrations)
{
    const auto version = [&] { return VersionOf(connection, migrations.size()); };
    const std::size_t found = version();
    if (found == migrations.size())
        return;

    DefineFunctions(connection);
    while (version() < migrations.size())
    {
        SQLite::Transaction transaction(connection, SQLite::TransactionBehavior::IMMEDIATE);
        const std::size_t done = version();  // another process may have got the lock first
        if (done == migrations.size())
            return;
        connection.exec(std::string(migrations[done]));
        connection.exec("PRAGMA user_version = " + std::to_string(done + 1));
        transaction.commit();
    }
    if (found > 0)
        connection.tryExec("VACUUM");  // gives back the room that a migration has freed
}

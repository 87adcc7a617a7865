// The database's versions: each migration takes it one further.
#pragma once

#include <SQLiteCpp/Database.h>
#include <string_view>
#include <vector>

/// The SQL of db/migrations/, in order.
std::vector<std::string_view> Migrations();

/// Applies the missing migrations, each in a transaction of its own. Throws StoreError for a database
/// from a newer version, and SQLite::Exception for one that is not Formcade's; neither is changed.
void Migrate(SQLite::Database& connection, const std::vector<std::string_view>& migrations = Migrations());

/// Whether the database is Formcade's and whole. It reads every page. Throws if it cannot tell.
bool IsSound(SQLite::Database& connection);

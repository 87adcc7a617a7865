// Opening, checking, upgrading and copying one SQLite file.
#pragma once

#include <SQLiteCpp/Database.h>
#include <chrono>
#include <filesystem>
#include <functional>
#include <vector>

/// `patience` is how long a statement waits for another connection's lock.
SQLite::Database OpenDatabase(const std::filesystem::path& file, int flags,
                              std::chrono::milliseconds patience = std::chrono::seconds(1));

/// Whether the error may mean that the file is damaged, as opposed to busy or out of reach.
bool SuggestsDamage(const SQLite::Exception& error);
/// Whether the file exists, is Formcade's and is whole. Throws if it cannot tell.
bool IsSoundFile(const std::filesystem::path& file);

/// Throws if the source stays locked.
void CopyDatabase(SQLite::Database& source, SQLite::Database& copy);
/// Replaces the file only once the copy is whole.
void CopyDatabase(SQLite::Database& source, const std::filesystem::path& file);

/// Runs an operation on a file, and turns its failure into a StoreError that says what to do.
void ExplainingFailure(const std::filesystem::path& file, const std::function<void()>& operation);

/// The SQL of db/migrations/, in order.
std::vector<std::string_view> Migrations();

/// Applies the missing migrations, each in a transaction of its own. Throws StoreError for a database
/// from a newer version, and SQLite::Exception for one that is not Formcade's; neither is changed.
void Migrate(SQLite::Database& connection, const std::vector<std::string_view>& migrations = Migrations());

/// Whether the database is Formcade's and whole. It reads every page. Throws if it cannot tell.
bool IsSound(SQLite::Database& connection);

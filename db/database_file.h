// Opening, checking, upgrading and copying one SQLite file.
#pragma once

#include <SQLiteCpp/Database.h>
#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

/// "FCAD", in the header of each of our files.
inline constexpr int kApplicationId = 0x46434144;

/// `patience` is how long a statement waits for another connection's lock.
SQLite::Database OpenDatabase(const std::filesystem::path& file, int flags = SQLite::OPEN_READWRITE,
                              std::chrono::milliseconds patience = std::chrono::seconds(1));
/// An empty one, which goes with its connection.
SQLite::Database TemporaryDatabase();

/// Whether the error may mean that the file is damaged, as opposed to busy or out of reach.
bool SuggestsDamage(const SQLite::Exception& error);

/// Throws if the source stays locked.
void CopyDatabase(SQLite::Database& source, SQLite::Database& copy);
/// Replaces the file only once the copy is whole, and calls `makeWay` just before. A failure leaves nothing
/// behind.
void CopyDatabase(SQLite::Database& source, const std::filesystem::path& file,
                  const std::function<void()>& makeWay = {});

/// Runs an operation on a file, and turns its failure into a StoreError that says what to do.
void ExplainingFailure(const std::filesystem::path& file, const std::function<void()>& operation);

/// The SQL of db/migrations/, in order.
std::vector<std::string_view> Migrations();
/// How many migrations it has had. Throws StoreError if that is more than `newest`, and SQLite::Exception if
/// the database is not Formcade's.
std::size_t VersionOf(SQLite::Database& connection, std::size_t newest);
/// Applies the missing migrations, each in a transaction of its own. Throws like VersionOf, changing nothing.
void Migrate(SQLite::Database& connection, const std::vector<std::string_view>& migrations = Migrations());

/// Whether the database is whole, and has exactly the schema of its version. It reads every page. Throws if
/// it cannot tell.
bool IsSound(SQLite::Database& connection);
/// Likewise. A missing or empty file is not.
bool IsSoundFile(const std::filesystem::path& file);
/// A temporary, up-to-date copy of the file, if that is sound. The file is only read, and is locked only for
/// the copying. Throws as soon as `isStopped` says so.
std::optional<SQLite::Database> SoundCopyOf(const std::filesystem::path& file,
                                            const std::function<bool()>& isStopped = {});

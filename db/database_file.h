// Opening, checking and copying one SQLite file.
#pragma once

#include <SQLiteCpp/Database.h>
#include <chrono>
#include <filesystem>
#include <functional>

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

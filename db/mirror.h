// The automatic backup: a second database that is given every change, so that it is never out of date.
#pragma once

#include "games/core/support/message.h"

#include <chrono>
#include <filesystem>
#include <functional>

namespace SQLite
{
class Database;
}

/// All but Seal are for the holder of the FolderLock. They throw SQLite's and the file system's errors.
class Mirror
{
public:
    using Work = std::function<void(SQLite::Database&)>;
    using Notify = std::function<void(const Message&)>;

    Mirror(std::filesystem::path original, Notify notify);

    const std::filesystem::path& File() const { return m_file; }

    /// A number that changes when either file does. While it is as the last write left it, both files are
    /// trusted without being read through.
    int Seal() const;

    /// Whether both have had the same changes. A coarse clock can hide a difference from the seal.
    bool IsInStep(std::chrono::milliseconds patience) const;

    /// For when the original is not trusted: if it is damaged, sets it aside and restores it from the mirror.
    void RestoreIfDamaged();
    /// Makes the mirror a copy of the original, which must be sound. Returns false, with a notice, if it
    /// fails.
    bool Renew(SQLite::Database& original);
    /// Repeats the change that has just been made to the original. Returns like Renew.
    bool Repeat(const Work& work, SQLite::Database& original);

private:
    void Restore();
    void SetAside(const Message& reason);
    bool IsAheadOf(SQLite::Database& original) const;

    std::filesystem::path m_original;
    std::filesystem::path m_file;
    Notify m_notify;
};

/// Runs the work in one transaction, and counts it as a revision of that database.
void Revise(SQLite::Database& connection, const Mirror::Work& work);

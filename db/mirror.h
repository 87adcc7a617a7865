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

    Mirror(std::filesystem::path original, std::chrono::milliseconds patience, Notify notify);

    const std::filesystem::path& File() const { return m_file; }

    /// A number that changes when either file does. While it is as the last write left it, both files are
    /// trusted without being read through.
    int Seal() const;

    /// Whether both are there, and have had the same changes. A coarse clock can hide a difference from the
    /// seal.
    bool IsInStep() const;

    /// Whatever has happened to the two files, makes them sound and alike, with every score that either
    /// holds. Returns false, with a notice, if only the original could be made so.
    bool Reconcile();

    /// Makes a change to the original in one transaction, and then, if the mirror `isInStep`, repeats it
    /// there. Returns like Reconcile.
    bool Change(const Work& change, const Work& repeat, bool isInStep);

private:
    std::optional<std::filesystem::path> Replace(const std::filesystem::path& file,
                                                 SQLite::Database& successor);
    void Restore();
    SQLite::Database Open(const std::filesystem::path& file) const;

    std::filesystem::path m_original;
    std::filesystem::path m_file;
    std::chrono::milliseconds m_patience;
    Notify m_notify;
};

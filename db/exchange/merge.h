// Adds the scores of other PCs' backups and of pupils' results to this database.
#pragma once

#include "db/database.h"
#include "games/core/game_type.h"

inline constexpr const char* kBackupExtension = "db";
inline constexpr const char* kResultsExtension = "formcade-results";

struct MergeReport
{
    std::filesystem::path file;
    int added = 0;
    int unproven = 0;                ///< Of those added.
    int known = 0;                   ///< Those that were here already.
    std::optional<Message> refusal;  ///< Why nothing of the file was taken.

    /// Such as "3 added (1 unproven), 2 here already", or "refused: " and the cause.
    Message Text() const;
};

struct MergeProgress
{
    const std::vector<MergeReport>& done;
    std::size_t files = 0;
    std::int64_t checkedScores = 0;
};

/// Called several times a second, and after each file. Returning false stops the merge before the next file.
using MergeWatcher = std::function<bool(const MergeProgress&)>;

/// A folder stands for the backups and results directly in it. Each file is added whole or not at all, and a
/// refused one does not stop the rest. Every new score is checked against its replay, on all processors.
/// Throws StoreError only if this database fails.
std::vector<MergeReport> MergeFiles(Database& database, const GameTypes& games,
                                    const std::vector<std::filesystem::path>& paths,
                                    const MergeWatcher& watch = {});

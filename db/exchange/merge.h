// Adds the scores of other PCs' backups and of pupils' results to this database.
#pragma once

#include "db/contests/attempts.h"
#include "db/database.h"
#include "games/core/game_type.h"

inline constexpr const char* kBackupExtension = "db";
inline constexpr const char* kResultsExtension = "formcade-results";

struct MergeReport
{
    std::filesystem::path file;
    int added = 0;
    int unproven = 0;     ///< Of those added.
    int proven = 0;       ///< Those that were here already, but unproven.
    int known = 0;        ///< The others that were here already.
    int unchecked = 0;    ///< Those that there was no time for. They are not added.
    int deleted = 0;      ///< Those that have been deleted here, and stay so.
    int corrections = 0;  ///< A backup's corrections and seasons that are not here, and have not been taken.
    std::vector<Attempt> attempts;  ///< In contests, as the file states them.
    std::vector<std::string> players;
    std::vector<std::string> contests;
    std::optional<Message> refusal;  ///< Why nothing of the file was taken.

    /// Such as "3 added (1 unproven), 2 here already; by Ann; in Spring Cup", or "refused: " and the cause.
    Message Text() const;
    /// Only the first part of that.
    Message CountsText() const;
    bool IsComplete() const { return !refusal && unchecked == 0; }
};

/// Backups and results, and what only claims to be one by its name.
struct MergeFileList
{
    std::vector<std::filesystem::path> files;
    int passedOver = 0;  ///< The other files in the folders.

    Message PassedOverText() const;
};

/// It goes by the file's content, as mail and downloads change names.
bool IsForMerging(const std::filesystem::path& file);

/// A folder stands for the files in it and in its subfolders. One that has nothing to merge, or cannot be
/// read, stays in the list, to be refused in its turn.
MergeFileList FindFilesToMerge(
    const std::vector<std::filesystem::path>& paths,
    const std::function<bool()>& isStopped = [] { return false; });

/// What a merge does only when it is asked to.
struct MergeExtras
{
    bool restoresDeleted = false;
    bool takesCorrections = false;  ///< And seasons. A file of results never has any to give.
};

struct MergeProgress
{
    const std::vector<MergeReport>& done;
    std::size_t files = 0;
    std::int64_t checkedScores = 0;
};

/// Called several times a second, and after each file. Returning false stops the merge before the next file.
using MergeWatcher = std::function<bool(const MergeProgress&)>;

/// Each file is added in one transaction, and a refused one does not stop the rest. Every new score is
/// checked against its replay, on all processors. So that no file can hold up the others, each gets only so
/// much time. Throws StoreError only if this database fails.
std::vector<MergeReport> MergeFiles(Database& database, const GameTypes& games,
                                    const std::vector<std::filesystem::path>& files,
                                    const MergeWatcher& watch = {}, MergeExtras extras = {},
                                    std::chrono::milliseconds timeForEach = std::chrono::seconds(20));

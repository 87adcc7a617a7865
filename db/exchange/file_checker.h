// The part of a merge that reads a file from elsewhere, and believes none of it.
#pragma once

#include "db/exchange/merge.h"
#include "db/exchange/score_batch.h"

#include <SQLiteCpp/Database.h>
#include <unordered_map>

struct CheckedFile
{
    SQLite::Database copy;
    std::vector<Contest> contests;
    ScoreBatch batch;    ///< Without the scores that were here, and proven, when the merge began.
    int scores = 0;      ///< All that it holds.
    MergeReport report;  ///< What can be told before anything is added.
};

/// Several threads may use it at once.
class FileChecker
{
public:
    FileChecker(Database& database, const GameTypes& games);

    /// Throws to refuse the file. Once `isLate` is set, it soon returns with the scores that it has checked.
    CheckedFile Check(const std::filesystem::path& file, const std::atomic<bool>& isLate);

    std::int64_t CheckedScores() const { return m_checkedScores; }

private:
    void Describe(CheckedFile& file) const;
    void ProveScores(CheckedFile& file, const std::atomic<bool>& isLate);

    const GameTypes& m_games;
    std::vector<Contest> m_contests;
    std::unordered_map<std::string, bool> m_isProven;  ///< For the identity of each score that is here.
    std::atomic<std::int64_t> m_checkedScores = 0;
};

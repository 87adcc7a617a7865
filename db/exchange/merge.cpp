#include "db/exchange/merge.h"

#include "db/database_file.h"
#include "db/exchange/contest_store.h"
#include "db/exchange/score_batch.h"
#include "db/recordings.h"
#include "games/core/support/files.h"

#include <boost/scope_exit.hpp>
#include <deque>
#include <future>
#include <thread>
#include <unordered_set>

namespace fs = std::filesystem;

namespace
{
constexpr std::chrono::milliseconds kWatchInterval{50};

/// A folder with nothing to merge stays in the list, to be refused in its turn.
std::vector<fs::path> FilesOf(const std::vector<fs::path>& paths)
{
    std::vector<fs::path> files;
    for (const fs::path& path : paths)
    {
        const auto before = std::ssize(files);
        std::error_code notAFolder;
        for (const fs::directory_entry& entry : fs::directory_iterator(path, notAFolder))
            if (const std::string extension = ExtensionOf(entry.path());
                extension == kBackupExtension || extension == kResultsExtension)
                files.push_back(entry.path());
        std::sort(files.begin() + before, files.end());
        if (std::ssize(files) == before)
            files.push_back(path);
    }
    return files;
}

std::unordered_set<std::string> UidsIn(SQLite::Database& connection)
{
    std::unordered_set<std::string> uids;
    for (Sql row(connection, "SELECT uid FROM scores"); row.executeStep();)
        uids.insert(row.getColumn(0).getString());
    return uids;
}

struct CheckedFile
{
    SQLite::Database copy;
    std::vector<Contest> contests;
    ScoreBatch batch;  ///< Without the scores that were here when the merge began.
    int scores = 0;
};

/// Reads files, and checks their new scores. Several threads may use it at once.
class FileChecker
{
public:
    FileChecker(Database& database, const GameTypes& games)
        : m_games(games), m_contests(database.Read(
                              [&](SQLite::Database& connection) { return ContestsIn(connection, games); })),
          m_uids(database.Read(UidsIn))
    {
    }

    /// Throws StoreError or InputError to refuse the file.
    CheckedFile Check(const fs::path& file)
    {
        if (std::error_code ignored; fs::is_directory(file, ignored))
            throw InputError(Message("the folder holds no backups or results"));
        CheckedFile checked{Database::CopyOfOther(file)};
        ExplainingFailure(file, [&] {
            checked.contests = ContestsIn(checked.copy, m_games);
            checked.batch = ReadBatch(checked.copy);
            checked.scores = static_cast<int>(checked.batch.size());
            std::erase_if(checked.batch,
                          [&](const TravellingScore& each) { return m_uids.contains(each.score.uid); });
            MarkUnproven(checked);
        });
        return checked;
    }

    std::int64_t CheckedScores() const { return m_checkedScores; }
    void Stop() { m_isStopped = true; }

private:
    void MarkUnproven(CheckedFile& file)
    {
        std::vector<const ContestRound*> rounds;
        for (const std::vector<Contest>* contests : {&m_contests, &file.contests})
            for (const Contest& contest : *contests)
                for (const ContestRound& round : contest.rounds)
                    rounds.push_back(&round);

        for (auto& [score, recording] : file.batch)
        {
            if (m_isStopped)
                throw InputError(Message("the merge was stopped"));
            score.isUnproven =
                !recording || !IsProven(score, LoadRecording(file.copy, *recording), m_games, rounds);
            ++m_checkedScores;
        }
    }

    const GameTypes& m_games;
    std::vector<Contest> m_contests;
    std::unordered_set<std::string> m_uids;
    std::atomic<std::int64_t> m_checkedScores = 0;
    std::atomic<bool> m_isStopped = false;
};

MergeReport AddFile(Database& database, const fs::path& path, std::future<CheckedFile> checking)
{
    std::optional<CheckedFile> file;
    try
    {
        file.emplace(checking.get());
    }
    catch (const std::runtime_error& error)
    {
        return {.file = path, .refusal = CauseOf(error)};
    }

    BatchCount count;
    const std::int64_t now = UnixTimeNow().time_since_epoch().count();
    if (!file->batch.empty() || !file->contests.empty())
        count = database.Write([&](SQLite::Database& connection) {
            for (const Contest& contest : file->contests)
                InsertContest(connection, contest, now);
            return WriteBatch(file->batch, file->copy, connection);
        });
    return {path, count.added, count.unproven, file->scores - count.added};
}
}

Message MergeReport::Text() const
{
    if (refusal)
        return Message("refused: %s", *refusal);
    const Message taken =
        unproven > 0 ? Message("%s added (%s unproven)", added, unproven) : Message("%s added", added);
    return known > 0 ? Message("%s, %s here already", taken, known) : taken;
}

std::vector<MergeReport> MergeFiles(Database& database, const GameTypes& games,
                                    const std::vector<fs::path>& paths, const MergeWatcher& watch)
{
    const std::vector<fs::path> files = FilesOf(paths);
    FileChecker checker(database, games);
    std::deque<std::future<CheckedFile>> checking;
    BOOST_SCOPE_EXIT_ALL(&checker)
    {
        checker.Stop();  // before the futures wait for their threads
    };

    std::vector<MergeReport> reports;
    const auto goesOn = [&] { return !watch || watch({reports, files.size(), checker.CheckedScores()}); };
    for (bool isWanted = true; isWanted && reports.size() < files.size(); isWanted = goesOn())
    {
        while (checking.size() <= std::thread::hardware_concurrency() &&
               reports.size() + checking.size() < files.size())
            checking.push_back(std::async(std::launch::async, &FileChecker::Check, &checker,
                                          files[reports.size() + checking.size()]));
        if (checking.front().wait_for(kWatchInterval) == std::future_status::ready)
        {
            reports.push_back(AddFile(database, files[reports.size()], std::move(checking.front())));
            checking.pop_front();
        }
    }
    while (reports.size() < files.size())
        reports.push_back({.file = files[reports.size()], .refusal = Message("the merge was stopped")});
    return reports;
}

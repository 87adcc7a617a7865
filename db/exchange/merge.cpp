#include "db/exchange/merge.h"

#include "db/contests/contest_store.h"
#include "db/contests/corrections.h"
#include "db/exchange/file_checker.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <deque>
#include <future>
#include <thread>

namespace fs = std::filesystem;

namespace
{
constexpr std::chrono::milliseconds kWatchInterval{50};
constexpr std::size_t kMostNames = 5;

/// One file's check, on a thread of its own.
class FileJob
{
public:
    FileJob(FileChecker& checker, const fs::path& file, std::chrono::milliseconds time)
        : m_end(std::chrono::steady_clock::now() + time),
          m_checking(std::async(std::launch::async, &FileChecker::Check, &checker, file, std::cref(m_isLate)))
    {
    }
    FileJob(const FileJob&) = delete;
    FileJob& operator=(const FileJob&) = delete;
    ~FileJob() { m_isLate = true; }  // before the future waits for its thread

    bool IsDone()
    {
        m_isLate = std::chrono::steady_clock::now() >= m_end;
        return m_checking.wait_for(kWatchInterval) == std::future_status::ready;
    }

    CheckedFile Take() { return m_checking.get(); }

private:
    std::chrono::steady_clock::time_point m_end;
    std::atomic<bool> m_isLate = false;
    std::future<CheckedFile> m_checking;
};

MergeReport AddFile(Database& database, const fs::path& path, FileJob& job, MergeExtras extras)
{
    std::optional<CheckedFile> file;
    try
    {
        file.emplace(job.Take());
    }
    catch (const std::exception& error)  // whatever one file causes, the others go on
    {
        return {.file = path, .refusal = CauseOf(error)};
    }

    BatchCount count;
    const UnixTime now = UnixTimeNow();
    const bool isBackup = ExtensionOf(path) != kResultsExtension;
    if (!file->batch.empty() || !file->contests.empty() || !file->report.attempts.empty() ||
        extras.takesCorrections)
        count = database.Write([&](SQLite::Database& connection) {
            for (const Contest& contest : file->contests)
                InsertContest(connection, contest, now, Arrival::Merged);
            for (const Attempt& attempt : file->report.attempts)
                NoteAttempt(connection, attempt);
            if (isBackup && extras.takesCorrections)
                CopyTeachersRows(file->copy, connection);
            const BatchCount written =
                WriteBatch(file->batch, file->copy, connection, extras.restoresDeleted);
            LabelRoundTables(connection);
            return written;
        });
    if (isBackup)
        file->report.corrections = database.Read(
            [&](SQLite::Database& connection) { return CountTeachersRows(file->copy, connection); });
    MergeReport report = std::move(file->report);
    report.added = count.added;
    report.unproven = count.unproven;
    report.proven = count.proven;
    report.deleted = count.deleted;
    report.known = file->scores - count.added - count.proven - count.deleted - report.unchecked;
    return report;
}

Message ListText(std::vector<std::string> names)
{
    const std::size_t others = names.size() - std::min(names.size(), kMostNames);
    names.resize(names.size() - others);
    return others == 0 ? Verbatim(Join(names, ", ")) : Message("%s and %s more", Join(names, ", "), others);
}
}

Message MergeReport::CountsText() const
{
    std::vector<Message> counts{unproven > 0 ? Message("%s added (%s unproven)", added, unproven)
                                             : Message("%s added", added)};
    if (proven > 0)
        counts.push_back(Message("%s now proven", proven));
    if (known > 0)
        counts.push_back(Message("%s here already", known));
    if (deleted > 0)
        counts.push_back(Message("%s deleted here", deleted));
    if (unchecked > 0)
        counts.push_back(Message("%s not checked in time (merge the file again to go on)", unchecked));

    return Joined(counts, ", ");
}

Message MergeReport::Text() const
{
    if (refusal)
        return Message("refused: %s", *refusal);
    std::vector<Message> parts{CountsText()};
    if (!players.empty())
        parts.push_back(Message("played by %s", ListText(players)));
    if (!contests.empty())
        parts.push_back(Message("contest: %s", ListText(contests)));
    if (corrections > 0)
        parts.push_back(Message(
            Plural("%s correction or season not taken", "%s corrections or seasons not taken"), corrections));
    return Joined(parts, "; ");
}

std::vector<MergeReport> MergeFiles(Database& database, const GameTypes& games,
                                    const std::vector<fs::path>& files, const MergeWatcher& watch,
                                    MergeExtras extras, std::chrono::milliseconds timeForEach)
{
    FileChecker checker(database, games);
    std::deque<FileJob> jobs;
    std::vector<MergeReport> reports;
    const auto goesOn = [&] { return !watch || watch({reports, files.size(), checker.CheckedScores()}); };
    for (bool isWanted = true; isWanted && reports.size() < files.size(); isWanted = goesOn())
    {
        while (jobs.size() <= std::thread::hardware_concurrency() &&
               reports.size() + jobs.size() < files.size())
            jobs.emplace_back(checker, files[reports.size() + jobs.size()], timeForEach);
        if (jobs.front().IsDone())
        {
            reports.push_back(AddFile(database, files[reports.size()], jobs.front(), extras));
            jobs.pop_front();
        }
    }
    while (reports.size() < files.size())
        reports.push_back({.file = files[reports.size()], .refusal = Message("the merge was stopped")});
    return reports;
}

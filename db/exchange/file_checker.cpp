#include "db/exchange/file_checker.h"

#include "db/contests/contest_store.h"
#include "db/database_file.h"
#include "db/recordings.h"
#include "db/score_reader.h"
#include "games/core/support/text.h"

#include <set>

namespace fs = std::filesystem;

namespace
{
constexpr int kMostFailures = 20'000;

class OutOfTime : public std::exception
{
};

/// Even an unproven score is listed, and its figures are added up.
bool IsShowable(const NewScore& score)
{
    constexpr std::int64_t largest = 1'000'000'000'000;
    constexpr std::size_t longest = 200;
    const ScoreValues& values = score.result.values;
    return std::max(score.uid.size(), score.result.table.id.Key().size()) <= longest &&
           std::ranges::all_of(
               std::array{values.score, values.ms, values.details[0], values.details[1], values.details[2]},
               [](std::int64_t figure) { return figure >= -largest && figure <= largest; });
}

/// A date that no clock gives would be past what a list can show.
UnixTime Believable(UnixTime time)
{
    return std::clamp(time, UnixTime(), UnixTime(std::chrono::sys_days(std::chrono::year(2999) / 12 / 31)));
}
}

FileChecker::FileChecker(Database& database, const GameTypes& games)
    : m_games(games),
      m_contests(database.Read([&](SQLite::Database& connection) { return ContestsIn(connection, games); }))
{
    m_isProven = database.Read([](SQLite::Database& connection) {
        std::unordered_map<std::string, bool> isProven;
        for (ScoreReader row(connection, ""); row.Next();)
        {
            const NewScore score = row.Score();
            isProven[IdentityOf(score)] = !score.isUnproven;
        }
        return isProven;
    });
}

CheckedFile FileChecker::Check(const fs::path& file, const std::atomic<bool>& isLate)
{
    if (std::error_code ignored; fs::is_directory(file, ignored))
        throw InputError(Message("the folder holds no backups or results, or cannot be read"));
    try
    {
        CheckedFile checked{.copy = Database::CopyOfOther(file, [&] { return isLate.load(); }),
                            .report = {file}};
        ExplainingFailure(file, [&] {
            checked.contests = ContestsIn(checked.copy, m_games, [&] { return isLate.load(); });
            checked.batch = ReadBatch(checked.copy);
            Describe(checked);
            ProveScores(checked, isLate);
        });
        return checked;
    }
    catch (const StoreError&)
    {
        if (isLate)
            throw InputError(Message("reading it takes too long"));
        throw;
    }
}

void FileChecker::Describe(CheckedFile& file) const
{
    file.scores = static_cast<int>(file.batch.size());
    std::set<std::string> players;
    for (const TravellingScore& each : file.batch)
    {
        // No window could list such a score, or delete it.
        if (std::ranges::count(m_games, each.score.game, &GameType::id) == 0)
            throw InputError(Message("%s is of %s, a game that this version does not have",
                                     Message("a score in it"), Quoted(each.score.game)));
        if (!IsShowable(each.score))
            throw InputError(Message("a score in it has a figure that no game gives"));
        if (players.insert(each.score.player.Key()).second)
            file.report.players.push_back(each.score.player.Text());
    }
    for (const Contest& contest : file.contests)
    {
        const auto isNamesake = [&](const Contest& other) {
            return other.id != contest.id && other.name == contest.name;
        };
        file.report.contests.push_back(std::ranges::any_of(m_contests, isNamesake) ||
                                               std::ranges::any_of(file.contests, isNamesake)
                                           ? contest.name + " (" + contest.id.substr(0, kShortIdLength) + ")"
                                           : contest.name);
    }
    file.report.attempts = AttemptsIn(file.copy, "");
    if (std::ranges::count_if(file.report.attempts, [](const Attempt& each) { return !each.score; }) >
        kMostFailures)
        throw InputError(Message("it lists more lost games than any class plays"));
}

void FileChecker::ProveScores(CheckedFile& file, const std::atomic<bool>& isLate)
{
    std::vector<const ContestRound*> rounds;
    for (const std::vector<Contest>* contests : {&m_contests, &file.contests})
        for (const Contest& contest : *contests)
            for (const ContestRound& round : contest.rounds)
                rounds.push_back(&round);

    // The new ones come first, so that merging a large file again gets further.
    ScoreBatch again;
    for (TravellingScore& each : std::exchange(file.batch, {}))
        if (const auto here = m_isProven.find(IdentityOf(each.score));
            here == m_isProven.end() || !here->second)
            (here == m_isProven.end() ? file.batch : again).push_back(std::move(each));
    std::ranges::move(again, std::back_inserter(file.batch));

    const auto watch = [&] {
        if (isLate)
            throw OutOfTime();
    };
    auto next = file.batch.begin();
    try
    {
        for (; next != file.batch.end(); ++next, ++m_checkedScores)
        {
            watch();
            next->score.playedAt = Believable(next->score.playedAt);
            Prove(*next, next->recording ? LoadRecording(file.copy, *next->recording) : "", m_games, rounds,
                  watch);
        }
    }
    catch (const OutOfTime&)
    {
        file.report.unchecked = static_cast<int>(file.batch.end() - next);
        file.batch.erase(next, file.batch.end());
    }
}

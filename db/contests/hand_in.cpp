#include "db/contests/hand_in.h"

#include "db/contests/contest_store.h"
#include "db/database_file.h"
#include "db/exchange/merge.h"
#include "db/exchange/score_batch.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <SQLiteCpp/Transaction.h>

int HandIn(Database& database, const Contest& contest, const PlayerName& player, const Workstation& from,
           const std::filesystem::path& file)
{
    database.RefuseOwnFile(file);
    SQLite::Database results(":memory:", SQLite::OPEN_READWRITE);
    results.exec("PRAGMA page_size = 512");  // each table takes a page, even an empty one
    Migrate(results);
    InsertContest(results, contest, {}, Arrival::Opened);
    const int scores = database.Read([&](SQLite::Database& connection) {
        ScoreBatch batch = ReadBatch(connection, player);
        std::erase_if(batch, [&](const TravellingScore& each) {
            return contest.RoundAt(each.score.result.table.id) == nullptr;
        });
        SQLite::Transaction transaction(results);
        const int added = WriteBatch(batch, connection, results).added;
        for (Attempt& attempt : AttemptsIn(connection, contest.id))
            if (attempt.player.Key() == player.Key() && contest.RoundAt(attempt.round) != nullptr)
            {
                attempt.from = attempt.from.IsKnown() ? attempt.from : from;
                NoteAttempt(results, attempt);
            }
        transaction.commit();
        return added;
    });
    ExplainingFailure(file, [&] { CopyDatabase(results, file); });
    return scores;
}

std::filesystem::path HandInName(const Contest& contest, const PlayerName& player, const Workstation& from,
                                 const std::string& token)
{
    const std::string readable =
        Join({Printable(contest.name, 24), Printable(player.Text(), 24), Printable(from.pc, 16)}, " ");
    const std::string unique = Fingerprint(Join({contest.id, player.Key(), from.Key(), token}, "\n"));
    return PathFromUtf8(FileStem(readable) + "-" + unique.substr(unique.size() - 8) + "." +
                        kResultsExtension);
}

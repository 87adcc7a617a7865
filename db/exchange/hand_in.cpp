// The file that a pupil hands in.
#include "db/database_file.h"
#include "db/exchange/contest_store.h"
#include "db/exchange/score_batch.h"

#include <SQLiteCpp/Transaction.h>

int HandIn(Database& database, const Contest& contest, const PlayerName& player,
           const std::filesystem::path& file)
{
    database.RefuseOwnFile(file);
    const auto isOthers = [&](const TravellingScore& each) {
        return each.score.player.Key() != player.Key() ||
               std::ranges::count(contest.rounds, each.score.result.table.id,
                                  [](const ContestRound& round) { return round.Table().id; }) == 0;
    };

    SQLite::Database results(":memory:", SQLite::OPEN_READWRITE);
    results.exec("PRAGMA page_size = 512");  // each table takes a page, even an empty one
    Migrate(results);
    InsertContest(results, contest, 0);
    const int scores = database.Read([&](SQLite::Database& connection) {
        ScoreBatch batch = ReadBatch(connection);
        std::erase_if(batch, isOthers);
        SQLite::Transaction transaction(results);
        const int added = WriteBatch(batch, connection, results).added;
        transaction.commit();
        return added;
    });
    ExplainingFailure(file, [&] { CopyDatabase(results, file); });
    return scores;
}

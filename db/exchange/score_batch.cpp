#include "db/exchange/score_batch.h"

#include "db/recordings.h"

ScoreBatch ReadBatch(SQLite::Database& from)
{
    Sql row(from, "SELECT game, key, level_name, contest_name, score, ms, detail1, detail2, detail3, major, "
                  "minor, name, played_at, "
                  "uid, played_by, unproven, recording_id "
                  "FROM scores JOIN score_tables ON table_id = score_tables.id "
                  "LEFT JOIN replays ON score_id = scores.id ORDER BY scores.id");
    const auto text = [&](int column) { return row.getColumn(column).getString(); };
    const auto number = [&](int column) { return row.getColumn(column).getInt64(); };

    ScoreBatch batch;
    while (row.executeStep())
    {
        const Result result{TableFrom(row, 1), ValuesFrom(row, 4), {number(9), number(10)}};
        batch.push_back({{text(0), result, PlayerName(text(11)), "", UnixTimeOf(number(12)), text(13),
                          PlayedByOf(text(14)), number(15) != 0},
                         row.isColumnNull(16) ? std::nullopt : std::optional(number(16))});
    }
    return batch;
}

BatchCount WriteBatch(const ScoreBatch& batch, SQLite::Database& from, SQLite::Database& to)
{
    ScoreWriter writer(to);
    RecordingCopier copier(from, to);
    BatchCount count;
    for (const TravellingScore& each : batch)
    {
        const auto record = [&] {
            return each.recording ? std::optional(copier.Copy(*each.recording)) : std::nullopt;
        };
        if (writer.Insert(each.score, record))
        {
            ++count.added;
            count.unproven += each.score.isUnproven ? 1 : 0;
        }
    }
    return count;
}

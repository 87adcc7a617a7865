#include "db/exchange/score_batch.h"

#include "db/recordings.h"
#include "db/score_reader.h"
#include "games/core/support/text.h"

namespace
{
/// What follows it in a uid tells the score from another that had the uid first.
constexpr char kUidMark = '~';

std::string FirstUidOf(const NewScore& score)
{
    return score.uid.substr(0, score.uid.find(kUidMark));
}

class BatchWriter
{
public:
    BatchWriter(SQLite::Database& from, SQLite::Database& to, bool restoresDeleted)
        : m_from(from), m_to(to), m_restoresDeleted(restoresDeleted)
    {
    }

    void Add(const TravellingScore& each)
    {
        NewScore score = each.score;
        const std::string identity = IdentityOf(score);
        std::optional<NewScore> twin;
        score.uid = FirstUidOf(score);
        for (m_namesakes.With(FirstUidOf(score), identity); m_namesakes.Next();)
            if (NewScore there = m_namesakes.Score(); IdentityOf(there) == identity)
                twin = std::move(there);
            else
                score.uid = identity;
        if ((twin && (!twin->isUnproven || score.isUnproven)) || IsCopy(each))
            return;

        if (!twin && !m_restoresDeleted && m_deletion.With(score.uid, identity).executeStep())
        {
            ++m_count.deleted;
            return;
        }

        if (twin)
            Sql(m_to, "DELETE FROM scores WHERE uid = ?", twin->uid).exec();
        score.uid = twin ? twin->uid : score.uid;
        const auto record = [&] {
            return each.recording ? std::optional(m_copier.Copy(*each.recording)) : std::nullopt;
        };
        if (!m_writer.Insert(score, record))
            return;
        ++(twin ? m_count.proven : m_count.added);
        m_count.unproven += score.isUnproven ? 1 : 0;
    }

    BatchCount Count() const { return m_count; }

private:
    /// Whether the same game has been counted for that player as often as it bears out.
    bool IsCopy(const TravellingScore& each)
    {
        if (!each.mostAlike || !each.recording)
            return false;
        Sql recording(m_from, "SELECT content FROM recordings WHERE id = ?", *each.recording);
        recording.executeStep();
        const SQLite::Column content = recording.getColumn(0);
        const Result& result = each.score.result;
        m_alike.With(each.score.game, result.table.id.Key(), each.score.player.Key(), result.values.ms)
            .bind(5, content.getBlob(), content.getBytes());
        m_alike.executeStep();
        return m_alike.getColumn(0).getInt64() >= *each.mostAlike;
    }

    SQLite::Database& m_from;
    SQLite::Database& m_to;
    bool m_restoresDeleted;
    ScoreWriter m_writer{m_to};
    Sql m_deletion{m_to, "SELECT uid FROM deletions WHERE uid IN (?, ?)"};
    RecordingCopier m_copier{m_from, m_to};
    ScoreReader m_namesakes{m_to, "WHERE uid IN (?, ?)"};
    Sql m_alike{
        m_to,
        "SELECT count(*) FROM score_tables JOIN scores ON table_id = score_tables.id "
        "CROSS JOIN replays ON score_id = scores.id CROSS JOIN recordings ON recordings.id = recording_id "
        "WHERE game = ? AND key = ? AND name_key = ? AND ms = ? AND NOT unproven AND content = ?"};
    BatchCount m_count;
};
}

ScoreBatch ReadBatch(SQLite::Database& from, const std::optional<PlayerName>& player)
{
    ScoreBatch batch;
    Sql link(from, "SELECT recording_id FROM replays WHERE score_id = ?");
    for (ScoreReader row = player ? ScoreReader(from, "WHERE name_key = ? ORDER BY scores.id", player->Key())
                                  : ScoreReader(from, "ORDER BY scores.id");
         row.Next();)
        batch.push_back({row.Score(), link.With(row.Id()).executeStep()
                                          ? std::optional(link.getColumn(0).getInt64())
                                          : std::nullopt});
    return batch;
}

std::string IdentityOf(const NewScore& score)
{
    const auto& [table, values, merit, player] = score.result;
    std::vector<std::string> parts{score.game, table.id.Key(), score.player.Key()};
    for (const std::int64_t number : {values.score, values.ms, values.details[0], values.details[1],
                                      values.details[2], merit.major, merit.minor})
        parts.push_back(std::to_string(number));
    return FirstUidOf(score) + kUidMark + Fingerprint(Join(parts, "\n"));
}

BatchCount WriteBatch(const ScoreBatch& batch, SQLite::Database& from, SQLite::Database& to,
                      bool restoresDeleted)
{
    BatchWriter writer(from, to, restoresDeleted);
    for (const TravellingScore& each : batch)
        writer.Add(each);
    return writer.Count();
}

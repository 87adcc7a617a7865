#include "db/score_store.h"

#include "db/recordings.h"
#include "db/sql.h"
#include "games/core/support/text.h"

#include <algorithm>
#include <random>
#include <set>

namespace
{
constexpr std::string_view kInTable =
    " table_id = (SELECT id FROM score_tables WHERE game = ?1 AND key = ?2) ";

constexpr std::string_view kValues = "score, ms, detail1, detail2, detail3";

/// Reads the columns of kValues.
ScoreValues ValuesFrom(const Sql& row, int first)
{
    const auto number = [&](int offset) { return row.getColumn(first + offset).getInt64(); };
    return {number(0), number(1), {number(2), number(3), number(4)}};
}

/// Returns false if the score was there already.
bool Insert(SQLite::Database& connection, const NewScore& score)
{
    const auto& [table, values, merit, player] = score.result;
    Sql(connection, "INSERT OR IGNORE INTO score_tables (game, key, title) VALUES (?, ?, ?)", score.game,
        table.key, table.title)
        .exec();
    Sql insert(connection,
               "INSERT INTO scores (table_id, uid, name, name_key, major, minor, played_at, " +
                   std::string(kValues) +
                   ") SELECT id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13 FROM score_tables "
                   "WHERE game = ?1 AND key = ?2 ON CONFLICT (uid) DO NOTHING",
               score.game, table.key, score.uid, score.player.Text(), score.player.Key(), merit.major,
               merit.minor, score.playedAt.time_since_epoch().count(), values.score, values.ms,
               values.details[0], values.details[1], values.details[2]);
    const bool isNew = insert.exec() > 0;
    if (isNew && !score.replay.empty())
    {
        const std::int64_t id = connection.getLastInsertRowid();
        Sql(connection, "INSERT INTO replays VALUES (?, ?)", id, StoreRecording(connection, score.replay))
            .exec();
    }
    return isNew;
}

std::size_t CountOf(SQLite::Database& connection, const ScoreQuery& query)
{
    Sql count(connection, "SELECT sum(results) FROM tallies WHERE" + std::string(kInTable), query.game,
              query.tableKey);
    count.executeStep();
    return count.getColumn(0).getUInt();
}

std::string RankingSql(bool countsWins)
{
    if (!countsWins)
        return "SELECT id, name_key, name, played_at, " + std::string(kValues) + " FROM scores WHERE" +
               std::string(kInTable) + "ORDER BY major, minor, played_at, id";
    return "SELECT latest, name_key, name, played_at, results, 0, 0, 0, 0 FROM tallies JOIN "
           "(SELECT name_key, max(id) AS latest FROM scores WHERE" +
           std::string(kInTable) + "GROUP BY name_key) USING (name_key) WHERE" + std::string(kInTable) +
           "ORDER BY results DESC, played_at, latest";
}
}

std::string NewUid()
{
    std::random_device device;
    const auto half = [&] { return Fingerprint(std::to_string(device()) + " " + std::to_string(device())); };
    return half() + half();
}

std::vector<NewScore> WithOtherResults(const NewScore& last, const std::vector<Result>& also,
                                       const std::map<int, PlayerName>& others)
{
    std::vector<NewScore> scores;
    for (std::size_t index = 0; index < also.size(); ++index)
        if (const int player = also[index].player; player == last.result.player || others.contains(player))
            scores.push_back({last.game, also[index],
                              player == last.result.player ? last.player : others.at(player), last.replay,
                              last.playedAt, last.uid + "-" + std::to_string(index)});
    scores.push_back(last);
    return scores;
}

ScoreQuery QueryOf(const GameType& game, const ScoreTable& table)
{
    return {.game = game.id,
            .tableKey = table.key,
            .countsWins = game.scores.countsWins,
            .namesLevels = !game.scores.levelColumn.empty()};
}

std::int64_t ScoreStore::Save(const NewScore& score)
{
    return SaveAll({score});
}

std::int64_t ScoreStore::SaveAll(const std::vector<NewScore>& scores)
{
    std::int64_t id = 0;
    const NewScore& score = scores.back();
    m_database.Write([&](SQLite::Database& connection) {
        for (const NewScore& each : scores)
            Insert(connection, each);
        Sql(connection, "DELETE FROM unsaved_results WHERE uid = ?", score.uid).exec();
        for (Sql row(connection, "SELECT id FROM scores WHERE uid = ?", score.uid); row.executeStep();)
            id = row.getColumn(0).getInt64();
    });
    return id;
}

std::vector<ScoreRow> ScoreStore::List(const ScoreQuery& query) const
{
    std::vector<ScoreRow> rows;
    m_database.Read([&](SQLite::Database& connection) {
        rows.clear();
        if (!query.limit && !query.nameKey && !query.countsWins)
            rows.reserve(CountOf(connection, query));
        bool awaitingRow = query.alsoRow.has_value();
        const auto hasRoom = [&] { return !query.limit || rows.size() < *query.limit; };
        Sql row(connection, RankingSql(query.countsWins), query.game, query.tableKey);
        FirstLevels levels(connection);
        for (std::int64_t rank = 0; (hasRoom() || awaitingRow) && row.executeStep();)
        {
            const std::int64_t id = row.getColumn(0).getInt64();
            if (query.level && levels.NameFor(id) != query.level)
                continue;
            ++rank;
            const bool isAwaited = id == query.alsoRow;
            awaitingRow = awaitingRow && !isAwaited;
            if ((!hasRoom() && !isAwaited) || (query.nameKey && *query.nameKey != row.getColumn(1).getText()))
                continue;
            rows.push_back({id, rank, row.getColumn(2).getText(), row.getColumn(1).getText(),
                            ValuesFrom(row, 4), UnixTimeOf(row.getColumn(3).getInt64()),
                            query.namesLevels ? levels.NameFor(id) : ""});
        }
    });
    return rows;
}

Placing ScoreStore::PlacingOf(const std::string& game, const Result& result,
                              const std::optional<std::string>& winnersKey, std::int64_t wins) const
{
    const std::string inTable(kInTable);
    Placing placing;
    m_database.Read([&](SQLite::Database& connection) {
        const auto read = [&](const std::string& query, const auto&... values) {
            Sql row(connection, query, game, result.table.key, values...);
            row.executeStep();
            placing = {row.getColumn(0).getInt64() + 1, row.getColumn(1).getInt64() + 1};
        };
        if (winnersKey)
            read("SELECT sum(results >= ?4 + (SELECT total(results) FROM tallies WHERE name_key = ?3 AND" +
                     inTable + ")), count(*) FROM tallies WHERE name_key != ?3 AND" + inTable,
                 *winnersKey, wins);
        else
            read("SELECT sum((major, minor) <= (?3, ?4)), count(*) FROM scores WHERE" + inTable,
                 result.merit.major, result.merit.minor);
    });
    return placing;
}

std::vector<PlayerName> ScoreStore::RecentPlayers(int limit) const
{
    std::vector<PlayerName> players;
    m_database.Read([&](SQLite::Database& connection) {
        players.clear();
        for (Sql row(connection,
                     "SELECT name, max(played_at) AS latest FROM tallies GROUP BY name_key ORDER BY latest "
                     "DESC LIMIT ?",
                     limit);
             row.executeStep();)
            players.emplace_back(row.getColumn(0).getString());
    });
    return players;
}

std::vector<ScoreTable> ScoreStore::Tables(const std::string& game) const
{
    std::vector<ScoreTable> tables;
    m_database.Read([&](SQLite::Database& connection) {
        tables.clear();
        for (Sql row(connection,
                     "SELECT key, title FROM score_tables JOIN tallies ON table_id = id WHERE game = ? "
                     "GROUP BY id ORDER BY max(played_at) DESC, id",
                     game);
             row.executeStep();)
            tables.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
    });
    return tables;
}

std::vector<PlayerName> ScoreStore::Players(const std::string& game, const std::string& tableKey,
                                            int limit) const
{
    std::vector<PlayerName> players;
    m_database.Read([&](SQLite::Database& connection) {
        players.clear();
        for (Sql row(connection,
                     "SELECT name FROM tallies WHERE" + std::string(kInTable) +
                         "ORDER BY played_at DESC LIMIT ?3",
                     game, tableKey, limit);
             row.executeStep();)
            players.emplace_back(row.getColumn(0).getString());
    });
    std::ranges::sort(players, {}, &PlayerName::Key);
    return players;
}

std::vector<std::string> ScoreStore::Levels(const std::string& game, const std::string& tableKey) const
{
    std::set<std::string> names;
    m_database.Read([&](SQLite::Database& connection) {
        FirstLevels levels(connection);
        for (Sql row(connection, "SELECT id FROM scores WHERE" + std::string(kInTable), game, tableKey);
             row.executeStep();)
            names.insert(levels.NameFor(row.getColumn(0).getInt64()));
    });
    names.erase("");
    return {names.begin(), names.end()};
}

std::optional<std::string> ScoreStore::ReplayOf(std::int64_t id) const
{
    std::optional<std::string> replay;
    m_database.Read([&](SQLite::Database& connection) {
        if (Sql row(connection, "SELECT recording_id FROM replays WHERE score_id = ?", id); row.executeStep())
            replay = LoadRecording(connection, row.getColumn(0).getInt64());
    });
    return replay;
}

void ScoreStore::Delete(const std::vector<ScoreRow>& rows, bool countsWins)
{
    const std::string which =
        countsWins ? "(table_id, name_key) = (SELECT table_id, name_key FROM scores WHERE id = ?)" : "id = ?";
    m_database.Write([&](SQLite::Database& connection) {
        for (const ScoreRow& row : rows)
            Sql(connection, "DELETE FROM scores WHERE " + which, row.id).exec();
    });
}

void ScoreStore::Clear(const std::string& game, const std::string& tableKey)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM scores WHERE" + std::string(kInTable), game, tableKey).exec();
    });
}

int ScoreStore::Merge(const std::filesystem::path& backup)
{
    int added = 0;
    Database::ReadOther(backup, [&](SQLite::Database& other) {
        m_database.Write([&](SQLite::Database& connection) {
            int count = 0;
            Sql row(other, "SELECT game, key, title, major, minor, name, recording_id, played_at, uid, " +
                               std::string(kValues) +
                               " FROM scores JOIN score_tables ON table_id = score_tables.id "
                               "LEFT JOIN replays ON score_id = scores.id ORDER BY scores.id");
            const auto text = [&](int column) { return row.getColumn(column).getString(); };
            const auto number = [&](int column) { return row.getColumn(column).getInt64(); };
            while (row.executeStep())
            {
                const Result result{{text(1), text(2)}, ValuesFrom(row, 9), {number(3), number(4)}};
                const std::string replay = row.isColumnNull(6) ? "" : LoadRecording(other, number(6));
                const NewScore score{text(0), result, PlayerName(text(5)), replay, UnixTimeOf(number(7)),
                                     text(8)};
                count += Insert(connection, score) ? 1 : 0;
            }
            added = count;
        });
    });
    return added;
}

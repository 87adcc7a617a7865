#include "db/score_store.h"

#include "db/recordings.h"
#include "db/sql.h"

#include <algorithm>
#include <set>

namespace
{
constexpr std::string_view kInTable =
    " table_id = (SELECT id FROM score_tables WHERE game = ?1 AND key = ?2) ";

constexpr std::string_view kValues = "score, ms, detail1, detail2, detail3";

std::size_t CountOf(SQLite::Database& connection, const ScoreQuery& query)
{
    Sql count(connection, "SELECT sum(results) FROM tallies WHERE" + std::string(kInTable), query.game,
              query.table.Key());
    count.executeStep();
    return count.getColumn(0).getUInt();
}

std::string FilterSql(const ScoreQuery& query)
{
    return std::string(query.peopleOnly ? "AND played_by = 'person' " : "") +
           (query.bestOnly ? "AND NOT unproven " : "");
}

/// Both kinds of table give the same columns, which RowFrom reads. The last two are the merit.
std::string RankingSql(const ScoreQuery& query)
{
    const std::string rows = " FROM scores WHERE" + std::string(kInTable) + FilterSql(query);
    if (!query.countsWins)
        return "SELECT id, name_key, name, played_at, " + std::string(kValues) +
               ", played_by, unproven, major, minor" + rows + "ORDER BY major, minor, played_at, id";
    // A player's unproven wins are a row of their own, so that they add nothing to the true count.
    return "SELECT max(id) AS latest, name_key, "
           "(SELECT name FROM tallies WHERE (table_id, name_key) = (scores.table_id, scores.name_key)), "
           "max(played_at) AS latest_at, count(*), 0, sum(detail1), sum(detail2), sum(detail3), "
           "coalesce(max(nullif(played_by, 'person')), 'person'), max(unproven), -count(*) AS merit, 0" +
           rows + "GROUP BY name_key, unproven ORDER BY merit, latest_at, latest";
}

ScoreRow RowFrom(const Sql& row, std::int64_t rank)
{
    return {.id = row.getColumn(0).getInt64(),
            .rank = rank,
            .name = row.getColumn(2).getText(),
            .nameKey = row.getColumn(1).getText(),
            .values = ValuesFrom(row, 4),
            .playedAt = UnixTimeOf(row.getColumn(3).getInt64()),
            .playedBy = PlayedByOf(row.getColumn(9).getText()),
            .isUnproven = row.getColumn(10).getInt() != 0};
}

}

ScoreQuery QueryOf(const GameType& game, const ScoreTable& table)
{
    // A contest's round is one fixed game, so winning it again earns nothing more.
    return {.game = game.id,
            .table = table.id,
            .countsWins = game.scores.countsWins && !IsRound(table),
            .namesLevels = !game.scores.levelColumn.IsEmpty()};
}

ScoreQuery RecordQuery(const GameType& game, const ScoreTable& table)
{
    ScoreQuery query = BestQuery(game, table, true);
    query.limit = 1;
    return query;
}

ScoreQuery BestQuery(const GameType& game, const ScoreTable& table, bool peopleOnly)
{
    ScoreQuery query = QueryOf(game, table);
    query.limit.reset();
    query.namesLevels = false;
    query.peopleOnly = peopleOnly;
    query.bestOnly = true;
    return query;
}

std::int64_t ScoreStore::SaveAll(const std::vector<NewScore>& scores)
{
    const NewScore& score = scores.back();
    return m_database.Write([&](SQLite::Database& connection) {
        ScoreWriter writer(connection);
        for (const NewScore& each : scores)
            writer.Insert(each, [&] {
                return each.replay.empty() ? std::nullopt
                                           : std::optional(StoreRecording(connection, each.replay));
            });
        Sql(connection, "DELETE FROM unsaved_results WHERE uid = ?", score.uid).exec();
        Sql row(connection, "SELECT id FROM scores WHERE uid = ?", score.uid);
        row.executeStep();
        return row.getColumn(0).getInt64();
    });
}

std::vector<ScoreRow> ScoreStore::List(const ScoreQuery& query) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<ScoreRow> rows;
        if (!query.limit && !query.nameKey && !query.countsWins && !query.bestOnly)
            rows.reserve(CountOf(connection, query));
        bool awaitingRow = query.alsoRow.has_value();
        const auto hasRoom = [&] { return !query.limit || rows.size() < *query.limit; };
        Sql row(connection, RankingSql(query), query.game, query.table.Key());
        FirstLevels levels(connection);
        Ranker ranker;
        std::set<std::string> players;
        while ((hasRoom() || awaitingRow) && row.executeStep())
        {
            const std::int64_t id = row.getColumn(0).getInt64();
            if (query.level && levels.NameFor(id) != query.level)
                continue;
            const bool isAwaited = id == query.alsoRow;
            awaitingRow = awaitingRow && !isAwaited;
            if (query.bestOnly && !players.insert(row.getColumn(1).getString()).second)
                continue;
            // Among all results, the earlier of two equal ones is ahead, so no rank is shared.
            const std::int64_t rank =
                ranker.Next(query.bestOnly ? Merit{row.getColumn(11).getInt64(), row.getColumn(12).getInt64()}
                                           : Merit{id});
            if ((!hasRoom() && !isAwaited) || (query.nameKey && *query.nameKey != row.getColumn(1).getText()))
                continue;
            rows.push_back(RowFrom(row, rank));
            if (query.namesLevels)
                rows.back().level = levels.NameFor(id);
        }
        return rows;
    });
}

Placing ScoreStore::PlacingOf(const std::string& game, const Result& result,
                              const std::optional<std::string>& winnersKey, std::int64_t wins) const
{
    const std::string rows =
        " FROM scores WHERE" + std::string(kInTable) + FilterSql({.peopleOnly = true, .bestOnly = true});
    return m_database.Read([&](SQLite::Database& connection) {
        const auto read = [&](const std::string& query, const auto&... values) {
            Sql row(connection, query, game, result.table.id.Key(), values...);
            row.executeStep();
            return Placing{row.getColumn(0).getInt64() + 1, row.getColumn(1).getInt64() + 1};
        };
        if (winnersKey)
            return read("SELECT sum(wins >= ?4 + (SELECT count(*)" + rows + "AND name_key = ?3)), count(*) " +
                            "FROM (SELECT count(*) AS wins" + rows + "AND name_key != ?3 GROUP BY name_key)",
                        *winnersKey, wins);
        return read("SELECT sum((major, minor) <= (?3, ?4)), count(*)" + rows, result.merit.major,
                    result.merit.minor);
    });
}

std::vector<PlayerName> ScoreStore::RecentPlayers(int limit) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<PlayerName> players;
        for (Sql row(connection,
                     "SELECT name, max(played_at) AS latest FROM tallies GROUP BY name_key ORDER BY latest "
                     "DESC LIMIT ?",
                     limit);
             row.executeStep();)
            players.emplace_back(row.getColumn(0).getString());
        return players;
    });
}

std::vector<ScoreTable> ScoreStore::Tables(const std::string& game) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<ScoreTable> tables;
        for (Sql row(connection,
                     "SELECT key, level_name, contest_name FROM score_tables JOIN tallies ON table_id = id "
                     "WHERE game = ? "
                     "GROUP BY id ORDER BY max(played_at) DESC, id",
                     game);
             row.executeStep();)
            tables.push_back(TableFrom(row, 0));
        return tables;
    });
}

std::vector<PlayerName> ScoreStore::Players(const std::string& game, const TableId& table,
                                            const Language& language) const
{
    const std::string ownLetters = language.OwnLetters();
    return m_database.Read([&](SQLite::Database& connection) {
        std::multimap<std::string, PlayerName> ordered;
        for (Sql row(connection, "SELECT name FROM tallies WHERE" + std::string(kInTable), game, table.Key());
             row.executeStep();)
            ordered.emplace(SortKeyOf(row.getColumn(0).getString(), ownLetters),
                            row.getColumn(0).getString());
        std::vector<PlayerName> players;
        for (auto& [key, player] : ordered)
            players.push_back(std::move(player));
        return players;
    });
}

std::vector<std::string> ScoreStore::Levels(const std::string& game, const TableId& table) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::set<std::string> names;
        FirstLevels levels(connection);
        for (Sql row(connection, "SELECT id FROM scores WHERE" + std::string(kInTable), game, table.Key());
             row.executeStep();)
            names.insert(levels.NameFor(row.getColumn(0).getInt64()));
        names.erase("");
        return std::vector(names.begin(), names.end());
    });
}

std::optional<std::string> ScoreStore::ReplayOf(std::int64_t id) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::optional<std::string> replay;
        if (Sql row(connection, "SELECT recording_id FROM replays WHERE score_id = ?", id); row.executeStep())
            replay = LoadRecording(connection, row.getColumn(0).getInt64());
        return replay;
    });
}

void ScoreStore::Delete(const std::vector<ScoreRow>& rows, const ScoreQuery& query)
{
    const std::string which = query.countsWins ? "(table_id, name_key, unproven) = (SELECT table_id, "
                                                 "name_key, unproven FROM scores WHERE id = ?) " +
                                                     FilterSql(query)
                                               : "id = ?";
    m_database.Write([&](SQLite::Database& connection) {
        for (const ScoreRow& row : rows)
            Sql(connection, "DELETE FROM scores WHERE " + which, row.id).exec();
    });
}

void ScoreStore::Clear(const std::string& game, const TableId& table)
{
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection, "DELETE FROM scores WHERE" + std::string(kInTable), game, table.Key()).exec();
    });
}

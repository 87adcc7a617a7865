#include "db/contests/attempts.h"

#include "db/sql.h"
#include "games/core/support/text.h"

namespace
{
constexpr std::size_t kLongestPlace = 64;

Workstation WorkstationFrom(const Sql& row, int first)
{
    return {Printable(row.getColumn(first).getString(), kLongestPlace),
            Printable(row.getColumn(first + 1).getString(), kLongestPlace)};
}
}

std::vector<Attempt> AttemptsIn(SQLite::Database& connection, const std::string& contestId)
{
    const std::string start = TableId{TableId::Kind::Round, contestId}.Key();
    std::vector<Attempt> attempts;
    const auto add = [&](const Sql& row) -> Attempt& {
        const PlayerName player(row.getColumn(1).getString());
        return attempts.emplace_back(
            Attempt{TableId::FromKey(row.getColumn(0).getString()), player, WorkstationFrom(row, 2)});
    };
    for (Sql row(connection,
                 "SELECT key, name, pc, login, scores.id, scores.uid, major, minor, played_at, unproven, "
                 "score, ms, detail1, detail2, detail3 FROM score_tables CROSS JOIN scores ON table_id = "
                 "score_tables.id "
                 "LEFT JOIN workstations USING (uid) WHERE instr(key, ?) = 1 AND played_by = 'person' "
                 "ORDER BY major, minor, played_at, scores.id",
                 start);
         row.executeStep();)
        add(row).score = {row.getColumn(4).getInt64(),
                          row.getColumn(5).getString(),
                          ValuesFrom(row, 10),
                          {row.getColumn(6).getInt64(), row.getColumn(7).getInt64()},
                          UnixTimeOf(row.getColumn(8).getInt64()),
                          row.getColumn(9).getInt() != 0};
    for (Sql row(connection, "SELECT round, name, pc, login FROM attempts WHERE instr(round, ?) = 1", start);
         row.executeStep();)
        add(row);
    return attempts;
}

std::vector<Attempt> AttemptsIn(Database& database, const std::string& contestId)
{
    return database.Read([&](SQLite::Database& connection) { return AttemptsIn(connection, contestId); });
}

void NoteAttempt(SQLite::Database& connection, const Attempt& attempt)
{
    const auto& [round, player, from, score] = attempt;
    if (!score)
        Sql(connection, "INSERT OR IGNORE INTO attempts VALUES (?, ?, ?, ?, ?)", round.Key(), player.Key(),
            player.Text(), from.pc, from.login)
            .exec();
    else if (from.IsKnown())
        Sql(connection, "INSERT OR IGNORE INTO workstations VALUES (?, ?, ?)", score->uid, from.pc,
            from.login)
            .exec();
}

#include "db/score_writer.h"

#include "db/sql.h"
#include "games/core/replay/replay.h"
#include "games/core/support/text.h"

#include <random>

Phrase PlayedByText(PlayedBy playedBy)
{
    return std::array{Phrase("person"), Phrase("bot"), Phrase("program")}.at(
        static_cast<std::size_t>(playedBy));
}

PlayedBy PlayedByOf(std::string_view text)
{
    if (text == "person")
        return PlayedBy::Person;
    return text == "bot" ? PlayedBy::Bot : PlayedBy::Program;
}

ScoreValues ValuesFrom(const Sql& row, int first)
{
    const auto number = [&](int offset) { return row.getColumn(first + offset).getInt64(); };
    return {number(0), number(1), {number(2), number(3), number(4)}};
}

ScoreTable TableFrom(const Sql& row, int first)
{
    const auto text = [&](int offset) { return row.getColumn(first + offset).getString(); };
    return {TableId::FromKey(text(0)), text(1), text(2)};
}

std::string NewUid()
{
    std::random_device device;
    const auto half = [&] { return Fingerprint(std::to_string(device()) + " " + std::to_string(device())); };
    return half() + half();
}

std::vector<NewScore> WithOtherResults(NewScore last, const std::vector<Result>& also,
                                       const std::map<int, PlayerName>& others)
{
    std::map<int, std::string> names{{last.result.player, last.player.Text()}};
    for (const auto& [player, name] : others)
        names.emplace(player, name.Text());
    last.replay = WithPlayers(last.replay, names);

    std::vector<NewScore> scores;
    for (std::size_t index = 0; index < also.size(); ++index)
        if (const auto name = names.find(also[index].player); name != names.end())
            scores.push_back({last.game, also[index], PlayerName(name->second), last.replay, last.playedAt,
                              last.uid + "-" + std::to_string(index), last.playedBy});
    scores.push_back(std::move(last));
    return scores;
}

struct ScoreWriter::Statements
{
    Sql table;
    Sql score;
    Sql replay;
};

ScoreWriter::ScoreWriter(SQLite::Database& connection)
    : m_connection(connection),
      m_statements(new Statements{
          {connection,
           // A table that has had only unproven scores has no names yet.
           "INSERT INTO score_tables (game, key, level_name, contest_name) VALUES (?1, ?2, ?3, ?4) "
           "ON CONFLICT (game, key) DO UPDATE SET level_name = ?3, contest_name = ?4 "
           "WHERE level_name || contest_name = '' AND ?3 || ?4 != ''"},
          {connection,
           "INSERT INTO scores (table_id, uid, name, name_key, major, minor, played_at, score, ms, detail1, "
           "detail2, detail3, played_by, unproven) "
           "SELECT id, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15 FROM score_tables "
           "WHERE game = ?1 AND key = ?2 ON CONFLICT (uid) DO NOTHING"},
          {connection, "INSERT INTO replays VALUES (?, ?)"}})
{
}

ScoreWriter::~ScoreWriter() = default;

bool ScoreWriter::Insert(const NewScore& score, const std::function<std::optional<std::int64_t>()>& record)
{
    const auto& [table, values, merit, player] = score.result;
    const std::string key = table.id.Key();
    m_statements->table.With(score.game, key, table.levelName, table.contestName).exec();
    m_statements->score.With(score.game, key, score.uid, score.player.Text(), score.player.Key(), merit.major,
                             merit.minor, score.playedAt.time_since_epoch().count(), values.score, values.ms,
                             values.details[0], values.details[1], values.details[2],
                             std::string(PlayedByText(score.playedBy).English()), score.isUnproven ? 1 : 0);
    if (m_statements->score.exec() == 0)
        return false;

    const std::int64_t id = m_connection.getLastInsertRowid();
    if (const std::optional<std::int64_t> recording = record())
        m_statements->replay.With(id, *recording).exec();
    return true;
}

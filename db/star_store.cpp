#include "db/star_store.h"

#include "db/score_writer.h"
#include "db/sql.h"

namespace
{
constexpr std::string_view kFromScores = " FROM scores JOIN score_tables ON table_id = score_tables.id ";
}

std::vector<StarStore::Score> StarStore::Unjudged(const GameTypes& games, const std::string& nameKey) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<Score> scores;
        Sql row(connection,
                "SELECT scores.id, game, key, score, ms, detail1, detail2, detail3" +
                    std::string(kFromScores) +
                    "WHERE name_key = ? AND NOT unproven AND scores.id NOT IN (SELECT score_id FROM stars)",
                nameKey);
        while (row.executeStep())
            if (const auto game = std::ranges::find(games, row.getColumn(1).getString(), &GameType::id);
                game != games.end() && (*game)->stars)
                scores.push_back({row.getColumn(0).getInt64(), *game,
                                  TableId::FromKey(row.getColumn(2).getString()), ValuesFrom(row, 3)});
        return scores;
    });
}

void StarStore::Save(const std::vector<Score>& judged)
{
    const std::string insert = "INSERT OR IGNORE INTO stars SELECT id, ?3, ?4, ?2 FROM scores WHERE id = ?1";
    m_database.Write([&](SQLite::Database& connection) {
        for (const Score& score : judged)
        {
            const int version = score.game->history.newest;
            Sql(connection, insert, score.id, version, -1, 0).exec();  // so that it is not judged again
            for (const auto& [level, stars] : score.earned)
                Sql(connection, insert, score.id, version, static_cast<int>(level),
                    static_cast<int>(stars.to_ulong()))
                    .exec();
        }
    });
}

void StarStore::SaveEarly(const GameType& game, const std::string& run, const std::string& nameKey,
                          const std::vector<EarnedStars>& earned)
{
    m_database.Write([&](SQLite::Database& connection) {
        for (const auto& [level, stars] : earned)
            Sql(connection,
                "INSERT INTO early_stars VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET stars = stars | "
                "excluded.stars",
                run, static_cast<int>(level), game.id, nameKey, game.history.newest,
                static_cast<int>(stars.to_ulong()))
                .exec();
    });
}

std::vector<EarnedStars> StarStore::Load(const GameType& game, const std::string& nameKey) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<EarnedStars> earned;
        for (Sql row(
                 connection,
                 "SELECT rules_version, level, stars" + std::string(kFromScores) +
                     "JOIN stars ON score_id = scores.id WHERE game = ?1 AND name_key = ?2 AND level >= 0 "
                     "UNION SELECT rules_version, level, stars FROM early_stars WHERE game = ?1 AND name_key "
                     "= ?2",
                 game.id, nameKey);
             row.executeStep();)
            if (const auto level = game.history.PlaceToday(row.getColumn(0), row.getColumn(1).getUInt()))
                earned.push_back({*level, row.getColumn(2).getUInt()});
        return earned;
    });
}

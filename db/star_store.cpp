#include "db/star_store.h"

#include "db/score_writer.h"
#include "db/sql.h"

namespace
{
constexpr std::string_view kFromScores = " FROM scores JOIN score_tables ON table_id = score_tables.id ";
}

std::vector<StarStore::Score> StarStore::Unjudged(const std::string& game, const std::string& nameKey) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<Score> scores;
        Sql row(connection,
                "SELECT scores.id, key, score, ms, detail1, detail2, detail3" + std::string(kFromScores) +
                    "WHERE game = ? AND name_key = ? AND NOT unproven "
                    "AND NOT EXISTS (SELECT * FROM feats WHERE score_id = scores.id)",
                game, nameKey);
        while (row.executeStep())
            scores.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getString(), ValuesFrom(row, 2)});
        return scores;
    });
}

void StarStore::Save(const std::map<std::int64_t, std::vector<EarnedStars>>& earned)
{
    const std::string insert = "INSERT OR IGNORE INTO feats SELECT id, ?2, ?3, ?4 FROM scores WHERE id = ?1";
    m_database.Write([&](SQLite::Database& connection) {
        for (const auto& [id, ofScore] : earned)
        {
            Sql(connection, insert, id, -1, 0).exec();
            for (const EarnedStars& each : ofScore)
            {
                Sql row(connection, insert, id, static_cast<int>(each.level),
                        static_cast<int>(each.stars.to_ulong()));
                if (each.figure)
                    row.bind(4, *each.figure);
                row.exec();
            }
        }
    });
}

std::vector<EarnedStars> StarStore::Load(const std::string& game, const std::string& nameKey) const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<EarnedStars> earned;
        for (Sql row(connection,
                     "SELECT level, stars, figure" + std::string(kFromScores) +
                         "JOIN feats ON score_id = scores.id WHERE game = ? AND name_key = ? AND level >= 0",
                     game, nameKey);
             row.executeStep();)
            earned.push_back(
                {row.getColumn(0).getUInt(), row.getColumn(1).getUInt(),
                 row.isColumnNull(2) ? std::nullopt : std::optional(row.getColumn(2).getInt64())});
        return earned;
    });
}

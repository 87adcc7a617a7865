#include "db/feat_store.h"

#include "db/score_writer.h"
#include "db/sql.h"

namespace
{
constexpr std::string_view kFromScores = " FROM scores JOIN score_tables ON table_id = score_tables.id ";
}

std::vector<FeatStore::Score> FeatStore::Unjudged(const std::string& game, const std::string& nameKey) const
{
    std::vector<Score> scores;
    m_database.Read([&](SQLite::Database& connection) {
        scores.clear();
        Sql row(connection,
                "SELECT scores.id, key, score, ms, detail1, detail2, detail3" + std::string(kFromScores) +
                    "WHERE game = ? AND name_key = ? AND NOT unproven "
                    "AND NOT EXISTS (SELECT * FROM feats WHERE score_id = scores.id)",
                game, nameKey);
        while (row.executeStep())
            scores.push_back({row.getColumn(0).getInt64(), row.getColumn(1).getString(), ValuesFrom(row, 2)});
    });
    return scores;
}

void FeatStore::Save(const std::map<std::int64_t, std::vector<Feat>>& feats)
{
    const std::string insert = "INSERT OR IGNORE INTO feats SELECT id, ?2, ?3, ?4 FROM scores WHERE id = ?1";
    m_database.Write([&](SQLite::Database& connection) {
        for (const auto& [id, ofScore] : feats)
        {
            Sql(connection, insert, id, -1, 0).exec();
            for (const Feat& feat : ofScore)
            {
                Sql row(connection, insert, id, static_cast<int>(feat.level),
                        static_cast<int>(feat.stars.to_ulong()));
                if (feat.figure)
                    row.bind(4, *feat.figure);
                row.exec();
            }
        }
    });
}

std::vector<Feat> FeatStore::Load(const std::string& game, const std::string& nameKey) const
{
    std::vector<Feat> feats;
    m_database.Read([&](SQLite::Database& connection) {
        feats.clear();
        for (Sql row(connection,
                     "SELECT level, stars, figure" + std::string(kFromScores) +
                         "JOIN feats ON score_id = scores.id WHERE game = ? AND name_key = ? AND level >= 0",
                     game, nameKey);
             row.executeStep();)
            feats.push_back(
                {row.getColumn(0).getUInt(), row.getColumn(1).getUInt(),
                 row.isColumnNull(2) ? std::nullopt : std::optional(row.getColumn(2).getInt64())});
    });
    return feats;
}

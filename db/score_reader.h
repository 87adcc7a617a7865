// Reads scores back as they were saved, to take them to another database.
#pragma once

#include "db/score_writer.h"
#include "db/sql.h"

class ScoreReader
{
public:
    /// `rest` is the end of the statement, such as its WHERE, and takes the values.
    template <class... Values>
    ScoreReader(SQLite::Database& connection, const std::string& rest, const Values&... values)
        : m_row(connection,
                "SELECT game, key, level_name, contest_name, score, ms, detail1, detail2, detail3, major, "
                "minor, "
                "name, played_at, uid, played_by, unproven, scores.id, name_key "
                "FROM scores CROSS JOIN score_tables ON table_id = score_tables.id " +
                    rest,
                values...)
    {
    }

    /// Starts again, with these values.
    template <class... Values>
    ScoreReader& With(const Values&... values)
    {
        m_row.With(values...);
        return *this;
    }

    bool Next() { return m_row.executeStep(); }

    std::int64_t Id() const { return Number(16); }
    std::string Uid() const { return Text(13); }
    std::string NameKey() const { return Text(17); }

    /// Without its replay. Throws InputError for a name that cannot be one.
    NewScore Score() const
    {
        const PlayerName player(
            Text(11));  // apart, as GCC 12 frees twice if one part of a nested aggregate throws
        const Result result{TableFrom(m_row, 1), ValuesFrom(m_row, 4), {Number(9), Number(10)}};
        return {Text(0),        result, player, "", UnixTimeOf(Number(12)), Uid(), PlayedByOf(Text(14)),
                Number(15) != 0};
    }

private:
    std::string Text(int column) const { return m_row.getColumn(column).getString(); }
    std::int64_t Number(int column) const { return m_row.getColumn(column).getInt64(); }

    Sql m_row;
};

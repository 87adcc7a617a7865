// A statement with its values bound. Values are never spliced into SQL, so users' text stays text.
#pragma once

#include "db/database.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

class Sql : public SQLite::Statement
{
public:
    template <class... Values>
    Sql(SQLite::Database& connection, const std::string& text, const Values&... values)
        : Statement(connection, text)
    {
        With(values...);
    }

    /// Makes it ready to run again, with these values.
    template <class... Values>
    Sql& With(const Values&... values)
    {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }
};

/// For one of our tables whose rows refer to no others, and hold only texts and whole numbers.
inline void CopyMissingRows(SQLite::Database& from, SQLite::Database& to, const std::string& table)
{
    Sql row(from, "SELECT * FROM " + table);
    std::string places = "?";
    for (int column = 1; column < row.getColumnCount(); ++column)
        places += ", ?";
    Sql insert(to, "INSERT OR IGNORE INTO " + table + " VALUES (" + places + ")");
    while (row.executeStep())
    {
        insert.reset();
        for (int column = 0; column < row.getColumnCount(); ++column)
            insert.bind(column + 1, row.getColumn(column).getString());  // a column of numbers converts it
        insert.exec();
    }
}

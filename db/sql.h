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

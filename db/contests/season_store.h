// Seasons: named sets of contests, whose points are added up.
#pragma once

#include "db/database.h"

struct Season
{
    std::string id;  ///< Empty until it is saved.
    std::string name;
    int bestWeeks = 0;                  ///< Only that many of a pupil's contests count; 0 for all.
    std::vector<std::string> contests;  ///< Their ids, in order.
};

class SeasonStore
{
public:
    explicit SeasonStore(Database& database) : m_database(database) {}

    /// Returns its id. Throws InputError if it has no contests, no name, or another season's.
    std::string Save(Season season);
    void Delete(const std::string& id) { Write({id}); }
    /// The one that was changed last comes first.
    std::vector<Season> List() const;

private:
    void Write(const Season& season);

    Database& m_database;
};

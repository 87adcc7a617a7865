// What a player's scores have achieved, kept so that no replay has to be played twice to find it.
#pragma once

#include "db/database.h"
#include "games/core/stars.h"

class StarStore
{
public:
    struct Score
    {
        std::int64_t id = 0;
        std::string tableKey;
        ScoreValues values;
    };

    explicit StarStore(Database& database) : m_database(database) {}

    /// The player's scores in the game whose stars have not been saved.
    std::vector<Score> Unjudged(const std::string& game, const std::string& nameKey) const;
    /// By the score's id. One that has been deleted meanwhile is passed over.
    void Save(const std::map<std::int64_t, std::vector<EarnedStars>>& earned);
    std::vector<EarnedStars> Load(const std::string& game, const std::string& nameKey) const;

private:
    Database& m_database;
};

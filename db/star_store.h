// The stars that scores have earned, kept so that no replay is played twice, and no later mark takes one
// back.
#pragma once

#include "db/database.h"
#include "games/core/game_type.h"

class StarStore
{
public:
    struct Score
    {
        std::int64_t id = 0;
        const GameType* game = nullptr;
        TableId table;
        ScoreValues values;
        std::vector<EarnedStars> earned;
    };

    explicit StarStore(Database& database) : m_database(database) {}

    /// The player's scores in those games that have not been saved here. They have earned nothing yet.
    std::vector<Score> Unjudged(const GameTypes& games, const std::string& nameKey) const;
    /// One that has been deleted meanwhile is passed over.
    void Save(const std::vector<Score>& judged);
    /// For a game that has not ended. `run` is its token. Its stars stay with the player who first had them.
    void SaveEarly(const GameType& game, const std::string& run, const std::string& nameKey,
                   const std::vector<EarnedStars>& earned);
    /// Under any version of the rules, for the levels that the newest still has.
    std::vector<EarnedStars> Load(const GameType& game, const std::string& nameKey) const;

private:
    Database& m_database;
};

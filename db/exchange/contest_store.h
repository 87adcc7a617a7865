// The contests that have been made, opened or merged here.
#pragma once

#include "db/database.h"
#include "db/player_name.h"
#include "games/core/contest/contest.h"

struct KnownContest
{
    std::string id;
    std::string name;
};

class ContestStore
{
public:
    ContestStore(Database& database, GameTypes games) : m_database(database), m_games(std::move(games)) {}

    /// Adds it, or brings it to the front.
    void Save(const Contest& contest);
    /// The one that was saved last comes first.
    std::vector<KnownContest> List() const;
    /// Throws InputError if it is not here.
    Contest Load(const std::string& id) const;
    /// Its scores stay.
    void Remove(const std::string& id);

private:
    Database& m_database;
    GameTypes m_games;
};

/// Does nothing if the contest is there.
void InsertContest(SQLite::Database& connection, const Contest& contest, std::int64_t openedAt);
/// Leaves out those that this version cannot play, and the rest once `isStopped` says so.
std::vector<Contest> ContestsIn(
    SQLite::Database& connection, const GameTypes& games,
    const std::function<bool()>& isStopped = [] { return false; });

/// Writes a small database that holds the contest, that player's scores in it with their replays, and nothing
/// else. Returns how many scores. Throws StoreError.
int HandIn(Database& database, const Contest& contest, const PlayerName& player,
           const std::filesystem::path& file);

// The contests that have been made, opened or merged here.
#pragma once

#include "db/database.h"
#include "db/player_name.h"
#include "games/core/contest/contest.h"

struct KnownContest
{
    std::string id;
    std::string name;
    std::string label;         ///< The name, and if another contest has it too, what tells them apart.
    std::int64_t arrival = 0;  ///< It is lower for one that came here sooner.
};

class ContestStore
{
public:
    ContestStore(Database& database, GameTypes games) : m_database(database), m_games(std::move(games)) {}

    /// Adds it in place of any other edition, and brings it to the front.
    void Save(const Contest& contest);
    /// The one that was saved last comes first.
    std::vector<KnownContest> List() const;
    /// With its label. Throws InputError if it is not here.
    Contest Load(const std::string& id) const;
    /// Its scores stay.
    void Remove(const std::string& id);

private:
    Database& m_database;
    GameTypes m_games;
};

/// Whether a contest's own file brings it, or somebody's results. Those never change one that was made or
/// opened here.
enum class Arrival
{
    Opened,
    Merged
};

void InsertContest(SQLite::Database& connection, const Contest& contest, UnixTime now, Arrival arrival);
/// Gives the rounds' tables their contests' labels, which change as namesakes come and go.
void LabelRoundTables(SQLite::Database& connection);
/// Leaves out those that this version cannot play, and the rest once `isStopped` says so.
std::vector<Contest> ContestsIn(
    SQLite::Database& connection, const GameTypes& games,
    const std::function<bool()>& isStopped = [] { return false; });

/// The class list.
std::vector<PlayerName> PupilsOf(const Contest& contest);
/// From a name on each line, as pasted from a spreadsheet. Throws InputError for namesakes.
std::vector<std::string> ReadClassList(std::string_view text);

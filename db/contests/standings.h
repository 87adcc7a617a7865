// The standings of a contest, or of a season. The window and the console both get theirs here.
#pragma once

#include "db/contests/ranking.h"
#include "db/contests/season_store.h"

struct Week
{
    Contest contest;
    std::vector<Correction> corrections;
    ContestRanking ranking;
};

/// "2. Maze: Switchbacks"
Message RoundTitle(const ContestRound& round);
/// Such as "12.34 seconds", "failed" or "absent".
Message PlaceText(const ContestRound& round, const RoundPlace& place);
Phrase ShowingText(Showing showing);

struct Standings
{
    /// In a round, or in a season's contest.
    struct Share
    {
        Showing showing = Showing::Absent;
        Message result;
        std::int64_t points = 0;
        bool counts = true;
    };

    struct Row
    {
        PlayerName name;
        std::vector<Share> shares;  ///< By column.
        std::int64_t points = 0;
        std::int64_t rank = 0;
    };

    std::optional<Season> season;
    std::vector<Week> weeks;  ///< A contest's standings have one.
    std::vector<Message> columns;
    std::vector<Row> rows;  ///< The best first.

    const std::string& Name() const { return season ? season->name : weeks.front().contest.label; }
    std::vector<std::string> ContestIds() const;
    /// Those that are still open, so that an earlier week's late scores stay late. If none is, all.
    std::vector<Contest> ContestsToClose() const;
};

/// Names those on a class list from whom nothing has come. Empty if there are none.
Message NotHandedIn(const Standings& standings);

/// Of the contest or the season with that id. Throws InputError if there is none.
Standings LoadStandings(Database& database, const GameTypes& games, const std::string& id);

bool HasStandings(Database& database, const std::string& id);

/// As SeasonStore::Save. A contest that joins the season gets the corrections of names that hold in it.
std::string SaveSeason(Database& database, const GameTypes& games, const Season& season);

/// The id of the one contest or season that has that name, or an id that begins so, or else a name that holds
/// it. Throws InputError, listing them, if there are none or several.
std::string FindStandings(Database& database, const std::string& typed);

#include "db/contests/season_store.h"

#include "db/score_writer.h"
#include "db/sql.h"
#include "games/core/contest/contest.h"
#include "games/core/support/text.h"

std::string SeasonStore::Save(Season season)
{
    season.name = Trim(season.name);
    if (season.name.empty() || Printable(season.name, kLongestContestName) != season.name)
        throw InputError(Message("a season needs a name, of at most %s characters", kLongestContestName));
    if (season.contests.empty())
        throw InputError(Message("tick the contests that belong to the season"));
    for (const Season& other : List())
        if (other.id != season.id && SortKeyOf(other.name, "") == SortKeyOf(season.name, ""))
            throw InputError(Message("there is a season called %s already", Quoted(other.name)));
    if (season.id.empty())
        season.id = Fingerprint(NewUid());
    Write(season);
    return season.id;
}

void SeasonStore::Write(const Season& season)
{
    const std::int64_t now = UnixTimeNow().time_since_epoch().count();
    m_database.Write([&](SQLite::Database& connection) {
        Sql(connection,
            "INSERT INTO seasons SELECT ?1, max(?2, ifnull(max(changed_at), 0) + 1), ?3, ?4, ?5 FROM seasons",
            season.id, now, season.name, season.bestWeeks, Join(season.contests, "\n"))
            .exec();
    });
}

std::vector<Season> SeasonStore::List() const
{
    return m_database.Read([&](SQLite::Database& connection) {
        std::vector<Season> seasons;
        for (Sql row(connection, "SELECT id, name, best_weeks, contests, max(changed_at) AS latest FROM "
                                 "seasons GROUP BY id ORDER BY latest DESC");
             row.executeStep();)
            if (std::vector<std::string> contests = SplitWords(row.getColumn(3).getString());
                !contests.empty())
                seasons.push_back({row.getColumn(0).getString(), row.getColumn(1).getString(),
                                   std::max(0, row.getColumn(2).getInt()), std::move(contests)});
        return seasons;
    });
}

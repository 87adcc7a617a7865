#include "db/contests/standings.h"

#include "db/contests/contest_store.h"
#include "games/core/support/text.h"

namespace
{
Week LoadWeek(Database& database, const GameTypes& games, const std::string& contestId)
{
    Week week{ContestStore(database, games).Load(contestId), CorrectionStore(database).InForce(contestId)};
    week.ranking = Rank(week.contest, AttemptsIn(database, contestId), week.corrections);
    return week;
}

Standings OfContest(Week week)
{
    Standings standings;
    const std::vector<ContestRound>& rounds = week.contest.rounds;
    const std::vector<bool>& counts = week.ranking.counts;
    for (std::size_t round = 0; round < rounds.size(); ++round)
        standings.columns.push_back(counts[round]
                                        ? RoundTitle(rounds[round])
                                        : Message("%s (does not count)", RoundTitle(rounds[round])));
    for (const RankedPupil& pupil : week.ranking.pupils)
    {
        standings.rows.push_back({pupil.name, {}, pupil.points, pupil.rank});
        for (std::size_t round = 0; const RoundPlace& place : pupil.rounds)
        {
            standings.rows.back().shares.push_back(
                {place.showing, PlaceText(rounds[round], place), place.points, counts[round]});
            ++round;
        }
    }
    standings.weeks.push_back(std::move(week));
    return standings;
}

Standings::Share ShareIn(const Week& week, const std::string& nameKey)
{
    const RankedPupil* pupil = week.ranking.Find(nameKey);
    const Showing showing = pupil == nullptr ? Showing::Absent : pupil->BestShowing();
    if (week.ranking.leftOut.contains(nameKey))
        return {Showing::LeftOut, ShowingText(Showing::LeftOut)};
    if (pupil == nullptr || showing != Showing::Scored)
        return {showing, ShowingText(showing)};
    return {showing, Message("place %s", pupil->rank), pupil->points};
}

/// Of equal weeks, the earlier counts.
void CountBestWeeks(Standings::Row& row, int bestWeeks)
{
    std::vector<Standings::Share*> best(row.shares.size());
    std::ranges::transform(row.shares, best.begin(), [](Standings::Share& share) { return &share; });
    std::ranges::stable_sort(best, std::greater(), &Standings::Share::points);
    for (int place = 0; Standings::Share * share : best)
    {
        share->counts = bestWeeks == 0 || place++ < bestWeeks;
        row.points += share->counts ? share->points : 0;
    }
}

Standings OfSeason(const Season& season, std::vector<Week> weeks)
{
    Standings standings{season, std::move(weeks)};
    std::map<std::string, PlayerName> names;
    for (const Week& week : standings.weeks)
    {
        standings.columns.push_back(Verbatim(week.contest.label));
        for (const RankedPupil& pupil : week.ranking.pupils)
            names.insert_or_assign(pupil.name.Key(), pupil.name);
    }
    for (const auto& [key, name] : names)
    {
        Standings::Row& row = standings.rows.emplace_back(Standings::Row{name});
        for (const Week& week : standings.weeks)
            row.shares.push_back(ShareIn(week, key));
        CountBestWeeks(row, season.bestWeeks);
    }
    std::ranges::stable_sort(standings.rows, std::greater(), &Standings::Row::points);
    for (Ranker ranker; Standings::Row & row : standings.rows)
        row.rank = ranker.Next({-row.points});
    return standings;
}

struct Candidate
{
    std::string id;
    std::string name;
    Message text;
};

Message Listed(const std::vector<Candidate>& candidates)
{
    std::vector<Message> lines;
    lines.reserve(candidates.size());
    for (const Candidate& each : candidates)
        lines.push_back(Joined({Verbatim("\n  " + each.id), each.text}, "  "));
    return Joined(std::move(lines), "");
}
}

Message RoundTitle(const ContestRound& round)
{
    return Joined({Verbatim(std::to_string(round.number) + ". "), round.type->title, Verbatim(": "),
                   FromStored(Printable(round.GetLevel().name, 40))},
                  "");
}

Phrase ShowingText(Showing showing)
{
    return std::array{Phrase("absent"),   Phrase("left out"), Phrase("failed"),
                      Phrase("unproven"), Phrase("late"),     Phrase("scored")}
        .at(static_cast<std::size_t>(showing));
}

Message PlaceText(const ContestRound& round, const RoundPlace& place)
{
    if (!place.best)
        return ShowingText(place.showing);
    const ScoreValues& values = place.best->values;
    const Message headline = HeadlineText(round.type->scores, values);
    const bool doesTimeBreakTies = values.ms != 0 && place.best->merit.minor == values.ms;
    return doesTimeBreakTies ? Message("%s in %s s", headline, SecondsText(values.ms)) : headline;
}

std::vector<std::string> Standings::ContestIds() const
{
    std::vector<std::string> ids(weeks.size());
    std::ranges::transform(weeks, ids.begin(), [](const Week& week) { return week.contest.id; });
    return ids;
}

std::vector<Contest> Standings::ContestsToClose() const
{
    const auto isClosed = [](const Week& week) {
        return std::ranges::count(week.corrections, Correction::Kind::Close, &Correction::kind) > 0;
    };
    std::vector<Contest> contests;
    for (const Week& week : weeks)
        if (!isClosed(week) || std::ranges::all_of(weeks, isClosed))
            contests.push_back(week.contest);
    return contests;
}

Message NotHandedIn(const Standings& standings)
{
    std::vector<std::string> missing;
    for (const Standings::Row& row : standings.rows)
        if (std::ranges::none_of(standings.weeks, [&](const Week& week) {
                const RankedPupil* pupil = week.ranking.Find(row.name.Key());
                return pupil != nullptr ? pupil->hasHandedIn : week.ranking.leftOut.contains(row.name.Key());
            }))
            missing.push_back(row.name.Text());
    return missing.empty() ? Message() : Message("Not handed in: %s.", Join(missing, ", "));
}

Standings LoadStandings(Database& database, const GameTypes& games, const std::string& id)
{
    for (const Season& season : SeasonStore(database).List())
        if (season.id == id)
        {
            std::vector<Week> weeks;
            weeks.reserve(season.contests.size());
            for (const std::string& contest : season.contests)
                weeks.push_back(LoadWeek(database, games, contest));
            return OfSeason(season, std::move(weeks));
        }
    return OfContest(LoadWeek(database, games, id));
}

bool HasStandings(Database& database, const std::string& id)
{
    return std::ranges::count(ContestStore(database, {}).List(), id, &KnownContest::id) > 0 ||
           std::ranges::count(SeasonStore(database).List(), id, &Season::id) > 0;
}

std::string SaveSeason(Database& database, const GameTypes& games, const Season& season)
{
    SeasonStore store(database);
    const std::vector<Season> seasons = store.List();
    std::string id = store.Save(season);
    if (const auto before = std::ranges::find(seasons, id, &Season::id); before != seasons.end())
        for (const std::string& contest : season.contests)
            if (std::ranges::count(before->contests, contest) == 0)
                CarryNamesOver(database, before->contests, ContestStore(database, games).Load(contest));
    return id;
}

std::string FindStandings(Database& database, const std::string& typed)
{
    std::vector<Candidate> all;
    for (const KnownContest& contest : ContestStore(database, {}).List())
        all.push_back({contest.id, contest.name, Verbatim(contest.label)});
    for (const Season& season : SeasonStore(database).List())
        all.push_back({season.id, season.name, Message("%s (a season)", season.name)});

    const std::string key = SortKeyOf(std::string(Trim(typed)), "");
    const std::array<std::function<bool(const Candidate&)>, 3> tests{
        [&](const Candidate& each) {
            return SortKeyOf(each.name, "") == key || each.text.English() == typed;
        },
        [&](const Candidate& each) {
            return typed.size() >= kShortIdLength && each.id.starts_with(Lowercase(typed));
        },
        [&](const Candidate& each) { return SortKeyOf(each.name, "").find(key) != std::string::npos; }};
    for (const auto& fits : tests)
    {
        std::vector<Candidate> found;
        std::ranges::copy_if(all, std::back_inserter(found), fits);
        if (found.size() == 1)
            return found.front().id;
        if (found.size() > 1)
            throw InputError(Message("%s fits several; give the id of one:%s", Quoted(typed), Listed(found)));
    }
    throw InputError(all.empty() ? Message("there is no contest here; merge the hand-ins first")
                                 : Message("no contest or season is called %s. These are here:%s",
                                           Quoted(typed), Listed(all)));
}

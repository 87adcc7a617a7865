#include "db/contests/collection_report.h"

#include "db/contests/contest_store.h"
#include "db/contests/findings.h"
#include "games/core/support/files.h"
#include "games/core/support/text.h"

#include <set>

namespace
{
Message FileNameOf(const MergeReport& report)
{
    return Verbatim(PathToUtf8(report.file.filename()));
}

/// One name's attempts in one file. The best come first.
Message PupilLine(const Contest& contest, const std::vector<Attempt>& attempts, const MergeReport& report)
{
    std::vector<Message> rounds;
    for (const ContestRound& round : contest.rounds)
    {
        const auto best = std::ranges::find(attempts, round.Table().id, &Attempt::round);
        const RoundPlace place =
            best == attempts.end() ? RoundPlace()
                                   : RoundPlace{best->score ? Showing::Scored : Showing::Failed, best->score};
        rounds.push_back(Message("round %s: %s", round.number, PlaceText(round, place)));
    }
    if (std::ranges::any_of(attempts,
                            [&](const Attempt& each) { return contest.RoundAt(each.round) == nullptr; }))
        rounds.push_back(Message("also a round that is no longer in the contest"));

    const Attempt& first = attempts.front();
    const Message who = Joined({Verbatim(first.player.Text() + " ("),
                                first.from.IsKnown() ? first.from.Text() : FileNameOf(report), Verbatim(")")},
                               "");
    return Joined({who, Verbatim(": "), report.CountsText(), Verbatim("\n    "), Joined(rounds, "; ")}, "");
}

struct OtherContest
{
    int files = 0;
    std::set<std::string> newFrom;
};

Message OtherLine(const std::string& label, const OtherContest& other)
{
    const Message files(Plural("%s file is of another contest, %s.", "%s files are of another contest, %s."),
                        other.files, label);
    return other.newFrom.empty()
               ? files
               : Joined({files, Message("That contest has new scores from %s.",
                                        Join({other.newFrom.begin(), other.newFrom.end()}, ", "))},
                        " ");
}
}

std::vector<Message> CollectionReport(Database& database, const GameTypes& games,
                                      const std::string& contestId, const std::vector<MergeReport>& reports)
{
    const Standings standings = LoadStandings(database, games, contestId);
    const Contest& contest = standings.weeks.front().contest;
    const std::vector<KnownContest> known = ContestStore(database, games).List();
    std::vector<Message> lines;
    std::multimap<std::pair<bool, std::string>, Message> pupils;  // those with news first
    std::map<std::string, OtherContest> others;
    for (const MergeReport& report : reports)
    {
        std::map<std::string, std::vector<Attempt>> byName;
        for (const Attempt& attempt : report.attempts)
            if (ContestIdOf(attempt.round) == contestId)
                byName[SortKeyOf(attempt.player.Text(), "") + "\n" + attempt.player.Key()].push_back(attempt);
        for (const auto& [key, attempts] : byName)
            pupils.emplace(std::pair(report.added == 0, key), PupilLine(contest, attempts, report));
        if (!byName.empty() && report.IsComplete())
            continue;

        const auto other =
            report.attempts.empty()
                ? known.end()
                : std::ranges::find(known, ContestIdOf(report.attempts.front().round), &KnownContest::id);
        if (!report.IsComplete() || other == known.end())
        {
            lines.push_back(Joined({FileNameOf(report), report.Text()}, ": "));
            continue;
        }
        ++others[other->label].files;
        if (report.added > 0)
            others[other->label].newFrom.insert(report.players.begin(), report.players.end());
    }
    if (const Message missing = NotHandedIn(standings); !missing.IsEmpty())
        lines.push_back(missing);
    else if (!contest.pupils.empty())
        lines.push_back(Message("Everybody on the class list has handed in."));
    for (const auto& [label, other] : others)
        lines.push_back(OtherLine(label, other));
    for (const auto& [key, line] : pupils)
        lines.push_back(line);
    if (const std::vector<Message> findings = FindingsIn(standings, database); !findings.empty())
        lines.push_back(Joined({Message("Needs a look:"), Joined(findings, "\n    ")}, "\n    "));
    return lines;
}

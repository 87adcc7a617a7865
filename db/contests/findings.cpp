#include "db/contests/findings.h"

#include "db/score_store.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

#include <numeric>
#include <set>

namespace
{
/// Two pupils may well give the same few commands, such as holding one key.
constexpr std::size_t kFewestTellingCommands = 4;

/// Without case, accents or punctuation.
std::vector<std::string> WordsOf(const PlayerName& name)
{
    std::string text = SortKeyOf(name.Text(), "");
    std::ranges::replace_if(
        text, [](char symbol) { return std::string_view(".,-_'").find(symbol) != std::string_view::npos; },
        ' ');
    return SplitWords(text);
}

/// The fewest letters to add, take out, change, or swap with a neighbour.
std::size_t Slips(const std::string& from, const std::string& to)
{
    std::vector<std::vector<std::size_t>> slips(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
    std::iota(slips[0].begin(), slips[0].end(), 0);
    for (std::size_t a = 1; a <= from.size(); ++a)
    {
        slips[a][0] = a;
        for (std::size_t b = 1; b <= to.size(); ++b)
        {
            slips[a][b] = std::min({slips[a - 1][b] + 1, slips[a][b - 1] + 1,
                                    slips[a - 1][b - 1] + (from[a - 1] == to[b - 1] ? 0 : 1)});
            if (a > 1 && b > 1 && from[a - 1] == to[b - 2] && from[a - 2] == to[b - 1])
                slips[a][b] = std::min(slips[a][b], slips[a - 2][b - 2] + 1);
        }
    }
    return slips.back().back();
}

void FindNames(const Standings& standings, std::vector<Message>& findings)
{
    if (const std::vector<std::string> strangers = NamesOffTheList(standings); !strangers.empty())
        findings.push_back(Message("Not on the class list: %s.", Join(strangers, ", ")));
    std::vector<bool> isListed;
    isListed.reserve(standings.rows.size());
    for (const Standings::Row& row : standings.rows)
        isListed.push_back(IsOnAList(standings, row.name));
    for (std::size_t one = 0; one < isListed.size(); ++one)
        for (std::size_t other = one + 1; other < isListed.size(); ++other)
            if (!(isListed[one] && isListed[other]) &&
                AreNearlyAlike(standings.rows[one].name, standings.rows[other].name))
                findings.push_back(Message("%s and %s are nearly alike. If they are one pupil, join them.",
                                           standings.rows[one].name.Text(),
                                           standings.rows[other].name.Text()));
}

/// The same for any two copies of a replay, whatever names they bear. Empty if it tells nothing.
std::string CommandsOf(const ScoreStore& store, std::int64_t score)
{
    const Json commands = ParseJson(store.ReplayOf(score).value_or("{}")).value("commands", Json::array());
    std::string changes;  // a key that is pressed again, where it does nothing, makes no new run
    for (Json last; const Json& entry : commands)
        if (std::exchange(last, entry.at(1)) != entry.at(1))
            changes += JsonText({entry.at(0), entry.at(1)});
    return commands.size() < kFewestTellingCommands ? "" : changes;
}

void FindCopies(const Week& week, const ContestRound& round, const ScoreStore& store,
                std::vector<Message>& findings)
{
    // Only runs with the same figures can be copies, so few replays are read.
    std::map<std::pair<std::int64_t, std::int64_t>, std::multimap<std::string, std::int64_t>> alike;
    const auto note = [&](const PlayerName& name, const Attempt& attempt) {
        if (attempt.round == round.Table().id && attempt.score && !attempt.score->isUnproven)
            alike[{attempt.score->values.score, attempt.score->values.ms}].emplace(name.Text(),
                                                                                   attempt.score->id);
    };
    for (const RankedPupil& pupil : week.ranking.pupils)
        for (const Attempt& attempt : pupil.attempts)
            note(pupil.name, attempt);
    for (const Attempt& attempt : week.ranking.ofLeftOut)  // the one that stays may be the copy
        note(attempt.player, attempt);

    std::map<std::string, std::set<std::string>> namesOf;
    for (const auto& [figures, runs] : alike)
        if (runs.begin()->first != runs.rbegin()->first)
            for (const auto& [name, score] : runs)
                namesOf[CommandsOf(store, score)].insert(name);
    const auto isRanked = [&](const std::string& name) {
        return week.ranking.Find(PlayerName(name).Key()) != nullptr;
    };
    std::set<std::set<std::string>> told;
    for (const auto& [commands, names] : namesOf)
        if (!commands.empty() && names.size() > 1 && std::ranges::any_of(names, isRanked) &&
            told.insert(names).second)
            findings.push_back(Message("Round %s: one replay has been handed in under the names %s.",
                                       round.number, Join({names.begin(), names.end()}, ", ")));
}

std::set<std::string> LoginsOf(const RankedPupil& pupil)
{
    std::set<std::string> logins;
    for (const Attempt& attempt : pupil.attempts)
        if (attempt.from.IsKnown())
            logins.insert(Lowercase(attempt.from.login));
    return logins;
}

std::vector<Message> FindRuns(const Week& week, const ScoreStore& store)
{
    std::vector<Message> findings;
    for (std::size_t index = 0; index < week.contest.rounds.size(); ++index)
    {
        const ContestRound& round = week.contest.rounds[index];
        if (!week.ranking.counts[index])
            continue;
        FindCopies(week, round, store, findings);
        for (const RankedPupil& pupil : week.ranking.pupils)
            if (const RoundPlace& place = pupil.rounds[index]; place.showing == Showing::Unproven)
                findings.push_back(
                    Message("Round %s: the score of %s is not what its replay gives, and earns nothing.",
                            round.number, pupil.name.Text()));
            else if (place.best && round.type->leastHumanTime != nullptr &&
                     Milliseconds(place.best->values.ms) <
                         round.type->leastHumanTime(round.GetLevel(), place.best->values))
                findings.push_back(
                    Message("Round %s: %s took %s seconds, which is faster than people play. Watch that run.",
                            round.number, pupil.name.Text(), SecondsText(place.best->values.ms)));
    }
    std::vector<std::string> late;
    for (const RankedPupil& pupil : week.ranking.pupils)
        if (!pupil.lateRuns.empty())
            late.push_back(pupil.name.Text());
    if (!late.empty())
        findings.push_back(Message("Scores have come since the closing, and do not count, from %s. You can "
                                   "let one count under Runs.",
                                   Join(late, ", ")));
    for (const RankedPupil& pupil : week.ranking.pupils)
        if (const std::set<std::string> logins = LoginsOf(pupil); logins.size() > 1)
            findings.push_back(
                Message("%s has handed in from the logins %s. If those are two pupils, split them.",
                        pupil.name.Text(), Join({logins.begin(), logins.end()}, ", ")));
    for (const PlayerName& name : week.ranking.strangers)
        findings.push_back(
            Message("%s is not listed, as no score under that name is what its replay gives.", name.Text()));
    return findings;
}
}

bool AreNearlyAlike(const PlayerName& one, const PlayerName& other)
{
    std::vector<std::string> few = WordsOf(one);
    std::vector<std::string> many = WordsOf(other);
    if (few.size() > many.size())
        few.swap(many);
    const std::string first = Join(few, "");
    const std::string second = Join(many, "");
    if (few.empty() || first == second || std::ranges::is_permutation(few, many))
        return !few.empty();

    // Anna and Anna Nowak, or Anna N and Anna Nowak.
    const auto isMark = [](const std::string& word) { return word.size() == 1 || ParseNumber<int>(word); };
    const auto [own, others] = std::ranges::mismatch(few, many);
    if (own == few.end() || (own != few.begin() && own + 1 == few.end() && !ParseNumber<int>(*own) &&
                             (others->starts_with(*own) || own->starts_with(*others))))
        return true;
    if (isMark(*own) && isMark(*others))
        return false;
    const std::size_t letters = std::max(first.size(), second.size());
    return Slips(first, second) <= (letters < 4 ? 0U : letters < 10 ? 1U : 2U);
}

bool IsOnAList(const Standings& standings, const PlayerName& name)
{
    return std::ranges::any_of(standings.weeks, [&](const Week& week) {
        const RankedPupil* pupil = week.ranking.Find(name.Key());
        return pupil != nullptr ? pupil->isOnList : std::ranges::count(week.contest.pupils, name.Text()) > 0;
    });
}

std::vector<std::string> NamesOffTheList(const Standings& standings)
{
    std::vector<std::string> names;
    if (std::ranges::any_of(standings.weeks, [](const Week& week) { return !week.contest.pupils.empty(); }))
        for (const Standings::Row& row : standings.rows)
            if (!IsOnAList(standings, row.name))
                names.push_back(row.name.Text());
    return names;
}

std::vector<Message> FindingsIn(const Standings& standings, Database& database)
{
    std::vector<Message> findings;
    for (const Week& week : standings.weeks)
        for (const Message& finding : FindRuns(week, ScoreStore(database)))
            findings.push_back(standings.season ? Joined({Verbatim(week.contest.label), finding}, ": ")
                                                : finding);
    FindNames(standings, findings);
    return findings;
}

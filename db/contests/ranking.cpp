#include "db/contests/ranking.h"

#include "db/contests/contest_store.h"

namespace
{
/// A name on the class list has no attempt.
struct Claim
{
    PlayerName name;
    const Attempt* attempt = nullptr;
    bool isLeftOut = false;  ///< With its name.
    bool isRunLeftOut = false;
    bool isLate = false;
};

bool IsAmong(const std::vector<std::string>& runs, const Attempt* attempt)
{
    return attempt != nullptr &&
           ((attempt->score && std::ranges::count(runs, attempt->score->uid) > 0) ||
            (attempt->from.IsKnown() && std::ranges::count(runs, attempt->from.Key()) > 0));
}

/// Whoever is later joined with a name that is left out is left out too.
void CorrectNames(std::vector<Claim>& claims, const Correction& correction, std::set<std::string>& leftOut)
{
    using enum Correction::Kind;
    const std::string subject = PlayerName(correction.subject).Key();
    if (correction.kind == LeaveOut)
        leftOut.insert(subject);
    else if (correction.kind == Rename && leftOut.contains(subject))
        leftOut.insert(PlayerName(correction.value).Key());
    for (Claim& claim : claims)
    {
        if (claim.name.Key() != subject ||
            (correction.kind == Split && !IsAmong(correction.runs, claim.attempt)))
            continue;
        if (correction.kind != LeaveOut)
            claim.name = PlayerName(correction.value);
        claim.isLeftOut = claim.isLeftOut || leftOut.contains(claim.name.Key());
    }
}

void Correct(ContestRanking& ranking, std::vector<Claim>& claims, const Correction& correction,
             const Contest& contest)
{
    if (correction.kind == Correction::Kind::DropRound)
    {
        if (const ContestRound* round = contest.RoundAt(TableId::FromKey(correction.subject)))
            ranking.counts[static_cast<std::size_t>(round - contest.rounds.data())] = false;
    }
    else if (correction.kind == Correction::Kind::Close)
    {
        const std::set<std::string> inTime(correction.runs.begin(), correction.runs.end());
        for (Claim& claim : claims)
            claim.isLate = claim.attempt != nullptr && claim.attempt->score &&
                           !inTime.contains(claim.attempt->score->uid);
    }
    else if (correction.kind == Correction::Kind::LeaveOutRun)  // under any name, as a renaming may be undone
        for (Claim& claim : claims)
            claim.isRunLeftOut = claim.isRunLeftOut || IsAmong(correction.runs, claim.attempt);
    else if (correction.kind == Correction::Kind::Admit)
        for (Claim& claim : claims)
            claim.isLate = claim.isLate && !IsAmong(correction.runs, claim.attempt);
    else
        try
        {
            CorrectNames(claims, correction, ranking.leftOut);
        }
        catch (const InputError&)  // one from an edited backup may hold what is no name, and then fits nobody
        {
        }
}

Showing ShowingOf(const Claim& claim)
{
    const std::optional<Attempt::Score>& score = claim.attempt->score;
    if (claim.isRunLeftOut)
        return Showing::LeftOut;
    if (!score)
        return Showing::Failed;
    return score->isUnproven ? Showing::Unproven : claim.isLate ? Showing::Late : Showing::Scored;
}

void Enter(RankedPupil& pupil, std::size_t round, const Claim& claim)
{
    const Showing showing = ShowingOf(claim);
    RoundPlace& place = pupil.rounds[round];
    place.showing = std::max(place.showing, showing);
    if (showing != Showing::LeftOut)
        pupil.attempts.push_back(*claim.attempt);
    if (const std::optional<Attempt::Score>& score = claim.attempt->score; score && showing == Showing::Late)
        pupil.lateRuns.insert(score->uid);
    else if (showing == Showing::Scored && !place.best)  // they come with the best first
        place.best = score;
}

/// Each is spelt as on the class list, or else as in their best score.
std::vector<RankedPupil> PupilsFrom(const std::vector<Claim>& claims, const Contest& contest)
{
    std::map<std::string, RankedPupil> byKey;
    for (const Claim& claim : claims)
    {
        const Attempt* attempt = claim.attempt;
        const ContestRound* round = attempt == nullptr ? nullptr : contest.RoundAt(attempt->round);
        if (const auto known = byKey.find(claim.name.Key()); attempt != nullptr && known != byKey.end())
            known->second.hasHandedIn = true;
        if (claim.isLeftOut || (attempt != nullptr && round == nullptr))
            continue;
        RankedPupil& pupil =
            byKey
                .try_emplace(
                    claim.name.Key(),
                    RankedPupil{.name = claim.name, .rounds = std::vector<RoundPlace>(contest.rounds.size())})
                .first->second;
        pupil.isOnList = pupil.isOnList || round == nullptr;
        pupil.hasHandedIn = pupil.hasHandedIn || round != nullptr;
        if (round != nullptr)
            Enter(pupil, static_cast<std::size_t>(round - contest.rounds.data()), claim);
    }
    std::vector<RankedPupil> pupils;
    pupils.reserve(byKey.size());
    for (auto& [key, pupil] : byKey)
        pupils.push_back(std::move(pupil));
    return pupils;
}

void GivePoints(ContestRanking& ranking, std::size_t round)
{
    std::multimap<std::pair<std::int64_t, std::int64_t>, RankedPupil*> byMerit;
    for (RankedPupil& pupil : ranking.pupils)
        if (const std::optional<Attempt::Score>& best = pupil.rounds[round].best)
            byMerit.emplace(std::pair(best->merit.major, best->merit.minor), &pupil);
    for (Ranker ranker; const auto& [merit, pupil] : byMerit)
    {
        pupil->rounds[round].points = ranking.players + 1 - ranker.Next({merit.first, merit.second});
        pupil->points += pupil->rounds[round].points;
    }
}

bool HasResultThatCounts(const RankedPupil& pupil, const std::vector<bool>& counts)
{
    for (std::size_t round = 0; round < counts.size(); ++round)
        if (counts[round] && pupil.rounds[round].best)
            return true;
    return false;
}
}

const RankedPupil* ContestRanking::Find(const std::string& nameKey) const
{
    const auto found =
        std::ranges::find_if(pupils, [&](const RankedPupil& pupil) { return pupil.name.Key() == nameKey; });
    return found == pupils.end() ? nullptr : &*found;
}

ContestRanking Rank(const Contest& contest, const std::vector<Attempt>& attempts,
                    std::span<const Correction> corrections)
{
    std::vector<Claim> claims;
    for (const PlayerName& name : PupilsOf(contest))
        claims.push_back({name});
    for (const Attempt& attempt : attempts)
        claims.push_back({attempt.player, &attempt});

    ContestRanking ranking{.counts = std::vector<bool>(contest.rounds.size(), true)};
    for (const Correction& correction : corrections)
        Correct(ranking, claims, correction, contest);

    for (const Claim& claim : claims)
        if (claim.isLeftOut && claim.attempt != nullptr)
            ranking.ofLeftOut.push_back(*claim.attempt);

    for (RankedPupil& pupil : PupilsFrom(claims, contest))
        if (pupil.BestShowing() == Showing::Unproven && !pupil.isOnList)
            ranking.strangers.push_back(pupil.name);
        else
            ranking.pupils.push_back(std::move(pupil));
    ranking.players = std::ranges::count_if(
        ranking.pupils, [&](const RankedPupil& pupil) { return HasResultThatCounts(pupil, ranking.counts); });
    ranking.players = std::max<std::int64_t>(ranking.players,
                                             std::ranges::count_if(ranking.pupils, &RankedPupil::isOnList));
    for (std::size_t round = 0; round < contest.rounds.size(); ++round)
        if (ranking.counts[round])
            GivePoints(ranking, round);

    std::ranges::stable_sort(ranking.pupils, std::greater(), [](const RankedPupil& pupil) {
        return std::pair(pupil.points, pupil.BestShowing());
    });
    for (Ranker ranker; RankedPupil & pupil : ranking.pupils)
        pupil.rank = ranker.Next({-pupil.points});
    return ranking;
}

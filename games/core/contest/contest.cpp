#include "games/core/contest/contest.h"

#include "games/core/replay/setup_json.h"
#include "games/core/run.h"
#include "games/core/support/text.h"

namespace
{
constexpr int kContestVersion = 1;
constexpr FieldReader kContestFields{Phrase("the contest")};

/// Puts the round's number in front of any InputError.
template <class Work>
auto InRound(std::size_t index, Work work)
{
    try
    {
        return work();
    }
    catch (const InputError& error)
    {
        throw InputError(Message("round %s: %s", index + 1, CauseOf(error)));
    }
}

std::string CheckedName(const std::string& typed)
{
    std::string name(Trim(typed));
    if (name.empty())
        throw InputError(Message("the contest has no name"));
    if (Printable(name, kLongestContestName) != name)
        throw InputError(
            Message("a contest's name must be one line of at most %s characters", kLongestContestName));
    return name;
}

ContestRound ReadRound(const Json& json, const GameTypes& types)
{
    const GameType& type = kContestFields.ReadGame(json, types);
    const Setup setup = kContestFields.ReadSetup(json, type);
    if (setup.levels.size() != 1)
        throw InputError(Message("it must have exactly one level"));
    return MakeRound(type,
                     {.level = setup.levels.front(),
                      .options = setup.options,
                      .tuning = setup.tuning,
                      .rulesVersion = setup.rulesVersion},
                     setup.seed);
}

Contest ReadContestFields(const Json& json, const GameTypes& types)
{
    if (!json.is_object() || !json.contains("formcade_contest"))
        throw InputError(Message("this is not a Formcade contest"));
    kContestFields.RequireKnownVersion(json.at("formcade_contest"), Message("format version"),
                                       kContestVersion);
    const Json& rounds = json.at("rounds");
    if (!rounds.is_array() || rounds.empty() || rounds.size() > kMostRounds)
        throw InputError(Message("a contest must have from 1 to %s rounds", kMostRounds));

    // The unordered kind of JSON sorts its keys.
    Contest contest{Fingerprint(nlohmann::json(json).dump()), CheckedName(json.at("name"))};
    for (std::size_t index = 0; index < rounds.size(); ++index)
    {
        contest.rounds.push_back(InRound(index, [&] { return ReadRound(rounds[index], types); }));
        contest.rounds.back().choice.round = {contest.id, contest.name, static_cast<int>(index) + 1};
    }
    return contest;
}
}

ContestRound MakeRound(const GameType& type, const Choice& choice, Seed freshSeed)
{
    const Setup chosen = MakeSetup(type, choice, freshSeed);
    ContestRound round{&type,
                       {.level = chosen.levels.front(),
                        .options = chosen.options,
                        .seed = chosen.seed,
                        .tuning = chosen.tuning,
                        .rulesVersion = chosen.rulesVersion}};
    const Run run(type, round.GetSetup());
    if (run.GetGame().Humans().size() != 1)
        throw InputError(Message("a round is played by one person; give every other player to the computer"));
    round.choice.tuning = run.GetGame().GetSetup().tuning;
    return round;
}

Contest MakeContest(const std::string& name, const std::vector<ContestRound>& rounds)
{
    Json json{{"formcade_contest", kContestVersion}, {"name", CheckedName(name)}, {"rounds", Json::array()}};
    GameTypes types;
    for (const ContestRound& round : rounds)
    {
        json["rounds"].push_back(SetupJson(*round.type, round.GetSetup()));
        types.push_back(round.type);
    }
    std::string text = JsonText(json) + "\n";
    if (text.size() > kLargestContestInMiB << 20U)
        throw InputError(
            Message("the contest is larger than the limit of %s MiB; take out a round with a large map",
                    kLargestContestInMiB));
    return ReadContest(std::move(text), types);
}

Contest ReadContest(std::string text, const GameTypes& types)
{
    Contest contest =
        kContestFields.Parse(text, [&](const Json& json) { return ReadContestFields(json, types); });
    contest.text = std::move(text);
    return contest;
}

void RequirePlayable(const Contest& contest)
{
    for (std::size_t index = 0; index < contest.rounds.size(); ++index)
        if (const ContestRound& round = contest.rounds[index];
            !round.type->PlaceOf(round.GetLevel().ContentKey()))
            InRound(index, [&] { round.type->check(round.GetLevel()).RequirePlayable(); });
}

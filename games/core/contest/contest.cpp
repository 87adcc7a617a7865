#include "games/core/contest/contest.h"

#include "games/core/replay/setup_json.h"
#include "games/core/run.h"
#include "games/core/support/text.h"

namespace
{
constexpr int kContestVersion = 2;
constexpr int kHighestRoundNumber = 999;
constexpr std::size_t kLongestPupilsName = 40;
/// In a round's table, it follows the contest's id.
constexpr char kContentMark = '.';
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

/// Of its content, however its file was saved. The unordered kind of JSON sorts its keys.
std::string FingerprintOf(const Json& json)
{
    return Fingerprint(nlohmann::json(json).dump());
}

void ReadEdition(const Json& json, Contest& contest)
{
    contest.id = json.at("id").get<std::string>();
    if (contest.id.size() != Fingerprint("").size() ||
        contest.id.find_first_not_of("0123456789abcdef") != std::string::npos ||
        (json.contains("first_version") && FingerprintOf(json.at("first_version")) != contest.id))
        throw InputError(Message("the contest's id is damaged"));
    constexpr std::int64_t kYear3000 = 32'503'680'000'000;
    contest.edition =
        UnixTimeOf(kContestFields.WholeNumber(json.at("edition"), Message("edition"), 0, kYear3000));
    contest.pupils = json.at("class").get<std::vector<std::string>>();
    const auto isName = [](const std::string& name) { return Printable(name, kLongestPupilsName) == name; };
    if (contest.pupils.size() > kMostPupils || !std::ranges::all_of(contest.pupils, isName))
        throw InputError(Message("a class list can have %s names, of at most %s characters each", kMostPupils,
                                 kLongestPupilsName));
}

/// A round's table goes by its content, so that no file can pass off another level as that round. In a
/// contest of version 1, the id does that for all the rounds at once.
std::string TableSubjectOf(const ContestRound& round, const Json& setup, const std::string& id,
                           const Json& firstVersion)
{
    const auto index = static_cast<std::size_t>(round.number - 1);
    const bool isAsItWas = firstVersion.contains("rounds") && index < firstVersion.at("rounds").size() &&
                           FingerprintOf(firstVersion.at("rounds").at(index)) == FingerprintOf(setup);
    return isAsItWas ? id : id + kContentMark + FingerprintOf(setup);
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

    const bool isFirstVersion = json.at("formcade_contest") == 1;
    Contest contest{.name = CheckedName(json.at("name"))};
    if (isFirstVersion)
        contest.id = FingerprintOf(json);
    else
        ReadEdition(json, contest);
    const Json firstVersion = isFirstVersion ? json : json.value("first_version", Json());
    for (std::size_t index = 0; index < rounds.size(); ++index)
    {
        const int lowest = index == 0 ? 1 : contest.rounds.back().number + 1;
        Json setup = rounds[index];
        if (!isFirstVersion)
            setup.erase("number");
        ContestRound& round =
            contest.rounds.emplace_back(InRound(index, [&] { return ReadRound(setup, types); }));
        round.number = isFirstVersion
                           ? lowest
                           : static_cast<int>(kContestFields.WholeNumber(
                                 rounds[index].at("number"), Message("round"), lowest, kHighestRoundNumber));
        round.source = JsonText(setup);
        round.choice.round = {TableSubjectOf(round, setup, contest.id, firstVersion), {}, round.number};
    }
    contest.SetLabel(contest.name);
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

void Contest::SetLabel(const std::string& shown)
{
    label = shown;
    for (ContestRound& round : rounds)
        round.choice.round.value().contestName = shown;
}

const ContestRound* Contest::RoundAt(const TableId& table) const
{
    const auto round =
        std::ranges::find(rounds, table, [](const ContestRound& each) { return each.Table().id; });
    return round == rounds.end() ? nullptr : &*round;
}

bool IsSameEdition(const Contest& one, const Contest& other)
{
    return FingerprintOf(ParseJson(one.text)) == FingerprintOf(ParseJson(other.text));
}

std::string ContestIdOf(const TableId& round)
{
    return round.subject.substr(0, round.subject.find(kContentMark));
}

Contest MakeContest(const std::string& name, std::vector<ContestRound> rounds,
                    const std::vector<std::string>& pupils)
{
    for (ContestRound& round : rounds)
        round.number = 0;
    const std::string id = Fingerprint(Join({name, std::to_string(UnixTimeNow().time_since_epoch().count()),
                                             std::to_string(FreshSeed()), std::to_string(FreshSeed())},
                                            " "));
    return EditContest({.id = id, .text = "{}"}, name, rounds, pupils);
}

Contest EditContest(const Contest& contest, const std::string& name, const std::vector<ContestRound>& rounds,
                    const std::vector<std::string>& pupils)
{
    Json json{
        {"formcade_contest", kContestVersion},
        {"id", contest.id},
        {"name", CheckedName(name)},
        {"edition", std::max(UnixTimeNow(), contest.edition + Milliseconds(1)).time_since_epoch().count()},
        {"class", pupils},
        {"rounds", Json::array()}};
    GameTypes types;
    for (int number = 0; const ContestRound& round : rounds)
    {
        number = round.number == 0 ? number + 1 : round.number;
        json["rounds"].push_back({{"number", number}});
        json["rounds"].back().update(round.source.empty() ? SetupJson(*round.type, round.GetSetup())
                                                          : ParseJson(round.source));
        types.push_back(round.type);
    }
    if (const Json before = ParseJson(contest.text); before.value("formcade_contest", 0) == 1)
        json["first_version"] = before;
    else if (before.contains("first_version"))
        json["first_version"] = before.at("first_version");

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

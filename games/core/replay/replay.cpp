#include "games/core/replay/replay.h"

#include "games/core/replay/setup_json.h"
#include "games/core/support/json.h"
#include "games/core/support/text.h"

namespace
{
constexpr int kFormatVersion = 1;
constexpr std::size_t kLongestField = 120;
constexpr std::size_t kLongestName = 40;
constexpr std::size_t kLongestNote = 300;
constexpr FieldReader kFields{Phrase("the replay")};

bool IsAdvice(const std::string& field, const GameType& type)
{
    return std::ranges::count(type.advice, field) > 0;
}

/// Later versions may add fields to a state, so a result lists its own instead of being a hash.
Json ShortFields(const Json& state, const GameType& type)
{
    Json result = Json::object();
    for (const auto& field : state.items())
        if (!IsAdvice(field.key(), type) && JsonText(field.value()).size() <= kLongestField)
            result[field.key()] = field.value();
    return result;
}

CommandLog ReadLog(const Json& entries, const GameType& type, std::int64_t ticks)
{
    CommandLog log;
    std::int64_t earliest = 0;
    for (const Json& entry : entries)
    {
        const std::int64_t tick =
            kFields.WholeNumber(entry.at(0), Message("next command's tick"), earliest, ticks);
        const std::int64_t repeat =
            entry.size() > 2 ? kFields.WholeNumber(entry.at(2), Message("repeat"), 1, ticks - tick + 1) : 1;
        const std::vector<Command> commands = ParseCommands(entry.at(1).get<std::string>(), type.verbs);
        if (commands.size() != 1)
            throw InputError(Message("each entry of the replay's log must hold one command"));
        log.push_back({tick, commands.front(), repeat});
        earliest = tick + repeat - 1;
    }
    return log;
}

Credits ReadCredits(const Json& json)
{
    Credits credits{.note = Printable(json.value("note", ""), kLongestNote)};
    for (const Json& name : json.value("players", Json::array()))
        if (std::ssize(credits.players) < kMostPlayers)
            credits.players.push_back(Printable(name.get<std::string>(), kLongestName));
    return credits;
}

std::string TextWith(Json replay, const Credits& credits)
{
    if (!credits.players.empty())
        replay["players"] = credits.players;
    if (!credits.note.empty())
        replay["note"] = credits.note;
    return JsonText(replay) + "\n";
}

Replay ReadFields(const Json& json, const GameTypes& types)
{
    if (!json.is_object() || !json.contains("formcade_replay"))
        throw InputError(Message("this is not a Formcade replay"));
    kFields.RequireKnownVersion(json.at("formcade_replay"), Message("format version"), kFormatVersion);

    const GameType& type = kFields.ReadGame(json, types);
    const Json& result = json.at("result");
    if (!result.contains("status") || !result.contains("score"))
        throw InputError(Message("the replay records no result"));
    const std::int64_t ticks =
        kFields.WholeNumber(json.at("ticks"), Message("length in ticks"), 0, kMostTicks);
    return {&type,
            kFields.ReadSetup(json, type),
            ReadLog(json.at("commands"), type, ticks),
            ticks,
            JsonText(result),
            ReadCredits(json)};
}
}

std::string ReplayText(const Run& run, const Credits& credits)
{
    Json commands = Json::array();
    for (const LoggedCommand& entry : run.Log())
    {
        commands.push_back(Json::array({entry.tick, CommandText(entry.command)}));
        if (entry.repeat > 1)
            commands.back().push_back(entry.repeat);
    }
    Json replay{{"formcade_replay", kFormatVersion}};
    replay.update(SetupJson(run.Type(), run.GetGame().GetSetup()));
    replay["commands"] = std::move(commands);
    replay["ticks"] = run.GetGame().Ticks();
    replay["result"] = ShortFields(run.GetGame().State(), run.Type());
    return TextWith(std::move(replay), credits);
}

std::string WithPlayers(std::string_view replay, const std::map<int, std::string>& players)
{
    Credits credits;
    for (const auto& [player, name] : players)
    {
        credits.players.resize(static_cast<std::size_t>(player));
        credits.players.push_back(name);
    }
    return TextWith(ParseJson(replay), credits);
}

std::string WithPlayerRenamed(std::string_view replay, const std::string& oldName, const std::string& newName)
{
    Json json = ParseJson(replay);
    Credits credits = ReadCredits(json);
    std::ranges::replace(credits.players, oldName, newName);
    return TextWith(std::move(json), credits);
}

Replay ReadReplay(std::string_view text, const GameTypes& types)
{
    return kFields.Parse(text, [&](const Json& json) { return ReadFields(json, types); });
}

void RequireRecordedResult(const Replay& replay, const Game& game)
{
    const auto refusal = [](const Message& cause) {
        return WrongResult(Message("the replay does not give its recorded result: %s", cause));
    };
    const Json state = game.State();
    const Json recorded = ParseJson(replay.result);
    for (const auto& field : recorded.items())
    {
        const Json actual = state.value(field.key(), Json());
        // Compared without regard to the order of keys, which other tools do not keep.
        if (!IsAdvice(field.key(), *replay.type) && nlohmann::json(actual) != nlohmann::json(field.value()))
            throw refusal(Message("it records %s as %s, but playing it gives %s", Quoted(field.key()),
                                  JsonText(field.value()).substr(0, kLongestField),
                                  JsonText(actual).substr(0, kLongestField)));
    }
    if (game.Ticks() != replay.ticks)
        throw refusal(Message("the game ends before the replay does"));
}

#include "games/core/replay/replay.h"

#include "games/core/support/json.h"
#include "games/core/support/text.h"

namespace
{
constexpr int kFormatVersion = 1;
constexpr std::size_t kLongestField = 120;
constexpr std::array kOriginNames{"shipped", "generated", "own"};

/// Later versions may add fields to a state, so a result lists its own instead of being a hash.
Json ShortFields(const Json& state)
{
    Json result = Json::object();
    for (const auto& field : state.items())
        if (JsonText(field.value()).size() <= kLongestField)
            result[field.key()] = field.value();
    return result;
}

std::int64_t WholeNumber(const Json& value, const std::string& what, std::int64_t lowest,
                         std::int64_t highest)
{
    if (!value.is_number_integer() || value.get<double>() < static_cast<double>(lowest) ||
        value.get<double>() > static_cast<double>(highest))
        throw InputError("the replay's " + what + " must be a whole number from " + std::to_string(lowest) +
                         " to " + std::to_string(highest));
    return value.get<std::int64_t>();
}

void RequireKnownVersion(const Json& version, const std::string& what, int newest)
{
    if (WholeNumber(version, what + " version", 1, INT32_MAX) > newest)
        throw InputError("the replay comes from a newer version of Formcade; update to open it");
}

Setup ReadSetup(const Json& json, const GameType& type)
{
    const auto* origin = std::ranges::find(kOriginNames, json.at("origin").get<std::string>());
    const auto seed = ParseNumber<Seed>(json.at("seed").get<std::string>());
    if (origin == kOriginNames.end() || !seed)
        throw InputError("the replay's origin or seed is damaged");

    Setup setup{.seed = *seed,
                .origin = static_cast<Origin>(origin - kOriginNames.begin()),
                .campaign = json.at("campaign").get<bool>(),
                .options = json.at("options").get<Options>()};
    if (const Json& date = json.at("daily"); !date.is_null())
        setup.daily = static_cast<int>(WholeNumber(date, "daily date", 0, 9999'12'31));
    for (const auto& number : json.at("tuning").items())
        setup.tuning[number.key()] =
            static_cast<int>(WholeNumber(number.value(), "tuning", INT32_MIN, INT32_MAX));
    for (const Json& level : json.at("levels"))
        setup.levels.push_back(type.ownFormat
                                   ? Level{.name = level.at("name"), .data = JsonText(level.at("data"))}
                                   : ReadLevel(level.get<std::string>(), type.syntax));
    return setup;
}

CommandLog ReadLog(const Json& entries, const GameType& type, std::int64_t ticks)
{
    CommandLog log;
    std::int64_t earliest = 0;
    for (const Json& entry : entries)
    {
        const std::int64_t tick = WholeNumber(entry.at(0), "next command's tick", earliest, ticks);
        const std::int64_t repeat =
            entry.size() > 2 ? WholeNumber(entry.at(2), "repeat", 1, ticks - tick + 1) : 1;
        const std::vector<Command> commands = ParseCommands(entry.at(1).get<std::string>(), type.verbs);
        if (commands.size() != 1)
            throw InputError("each entry of the replay's log must hold one command");
        log.push_back({tick, commands.front(), repeat});
        earliest = tick + repeat - 1;
    }
    return log;
}

Replay ReadFields(const Json& json, const GameTypes& types)
{
    if (!json.is_object() || !json.contains("formcade_replay"))
        throw InputError("this is not a Formcade replay");
    RequireKnownVersion(json.at("formcade_replay"), "format", kFormatVersion);

    const auto id = json.at("game").get<std::string>();
    const auto type = std::ranges::find(types, id, &GameType::id);
    if (type == types.end())
        throw InputError("the replay is of " + Quoted(id) + ", a game that this version does not have");
    RequireKnownVersion(json.at("rules"), "rules", (*type)->rulesVersion);

    const Json& result = json.at("result");
    if (!result.contains("status") || !result.contains("score"))
        throw InputError("the replay records no result");
    const std::int64_t ticks = WholeNumber(json.at("ticks"), "length in ticks", 0, kMostTicks);
    return {*type, ReadSetup(json, **type), ReadLog(json.at("commands"), **type, ticks), ticks,
            JsonText(result)};
}
}

std::string ReplayText(const Run& run)
{
    const Setup& setup = run.GetGame().GetSetup();
    Json levels = Json::array();
    for (const Level& level : setup.levels)
        levels.push_back(run.Type().ownFormat ? Json{{"name", level.name}, {"data", ParseJson(level.data)}}
                                              : Json(LevelText(level)));
    Json commands = Json::array();
    for (const LoggedCommand& entry : run.Log())
    {
        commands.push_back(Json::array({entry.tick, CommandText(entry.command)}));
        if (entry.repeat > 1)
            commands.back().push_back(entry.repeat);
    }
    return JsonText({{"formcade_replay", kFormatVersion},
                     {"game", run.Type().id},
                     {"rules", run.Type().rulesVersion},
                     {"seed", std::to_string(setup.seed)},  // as text: many JSON tools round large numbers
                     {"origin", kOriginNames[static_cast<std::size_t>(setup.origin)]},
                     {"campaign", setup.campaign},
                     {"daily", setup.daily ? Json(*setup.daily) : Json()},
                     {"options", setup.options},
                     {"tuning", setup.tuning},
                     {"levels", std::move(levels)},
                     {"commands", std::move(commands)},
                     {"ticks", run.GetGame().Ticks()},
                     {"result", ShortFields(run.GetGame().State())}}) +
           "\n";
}

Replay ReadReplay(std::string_view text, const GameTypes& types)
{
    try
    {
        return ReadFields(ParseJson(text), types);
    }
    catch (const Json::exception& error)
    {
        const std::string_view cause = error.what();
        throw InputError("the replay is damaged:" + std::string(cause.substr(cause.find(']') + 1)));
    }
}

Run PlayBack(const Replay& replay)
{
    Run run(*replay.type, replay.setup);
    const Game& game = run.GetGame();
    LogCursor cursor;
    cursor.ApplyDue(replay.log, game, run);
    while (!game.IsOver() && game.Ticks() < replay.ticks)
    {
        run.Tick();
        cursor.ApplyDue(replay.log, game, run);
    }
    return run;
}

void RequireRecordedResult(const Replay& replay, const Game& game)
{
    const std::string refusal = "the replay does not give its recorded result: ";
    const Json state = game.State();
    const Json recorded = ParseJson(replay.result);
    for (const auto& field : recorded.items())
    {
        const Json actual = state.value(field.key(), Json());
        // Compared without regard to the order of keys, which other tools do not keep.
        if (nlohmann::json(actual) != nlohmann::json(field.value()))
            throw WrongResult(refusal + "it records " + Quoted(field.key()) + " as " +
                              JsonText(field.value()).substr(0, kLongestField) + ", but playing it gives " +
                              JsonText(actual).substr(0, kLongestField));
    }
    if (game.Ticks() != replay.ticks)
        throw WrongResult(refusal + "the game ends before the replay does");
}
